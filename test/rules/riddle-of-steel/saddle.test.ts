import { describe, expect, test } from 'vitest';
import { offered } from '../questions.js';
import { attacks, charge, duel, pools, scene } from './scenes.js';

describe('shield side and weapon side', () => {
  // Ann stands to the west of Bob, who faces each way in turn.
  test.each([
    ['west', 3, { shield: true }, ['block', 'parry']],
    ['north-west', 2, { shield: true }, ['block']],
    ['north-east', 1, { shield: true }, ['block']],
    ['south-west', 4, { shield: true }, ['parry']],
    ['south-east', 5, { shield: true }, ['parry']],
    ['east', 0, { shield: true }, []],
    ['north-west', 2, {}, ['parry']],
    ['west', 3, { weapons: ['lance'] }, []],
    ['south-west', 4, { shield: true, sheet: { leftHanded: true } }, ['block']],
  ])('a rider facing %s (%i) with %o can use %o', (facing, hexside, kit, expected) => {
    const fight = duel({ bob: { mount: {}, facing, ...kit }, choices: { 'Bob: red-or-white': ['white'] } });
    fight.order('Bob', { course: { kind: 'hold', facing: hexside } });
    fight.phases(1);
    const defences = offered(fight, 'defence').filter((one) => one !== 'attack' && one !== 'buy-initiative');
    expect(defences).toEqual([...expected, 'partial-evade', 'jump-off']);
  });
});

describe('jumping off', () => {
  test.each([
    [3, []],
    [0, [2]],
  ])('is a full evade, and with %i successes still leaves the saddle', (successes, wounds) => {
    const fight = duel({
      bob: { mount: {} },
      choices: { defence: ['jump-off'] },
      dice: { Attack: [1], 'Jump off': [successes] },
    });
    fight.phases(1);
    expect(pools(fight, 'Jump off')[0][1]).toBe(4);
    expect(fight.named('Bob')).toMatchObject({ mount: null, posture: 'standing', sheet: { wounds } });
    expect(attacks(fight)).toHaveLength(1);
  });

  test('takes at least one die', () => {
    const fight = duel({ bob: { mount: {} }, choices: { defence: ['jump-off'] } });
    fight.phases(1);
    expect(fight.questions.find(({ id }) => id === 'defence-dice').choices[0].value).toBe('1');
  });

  test('from a moving horse is a fall', () => {
    const fight = charge({
      ann: { gait: 'trot' },
      order: { gait: 'trot', intents: [{ kind: 'special', name: 'jump-off' }] },
      dice: { 'Ride (fall)': [0] },
    });
    fight.phases(1);
    expect(fight.named('Ann')).toMatchObject({ mount: null, posture: 'prone', sheet: { wounds: [1] } });
  });
});

test('a blow at the horse is met only by its partial evade, from its own pool', () => {
  const fight = duel({
    bob: { mount: {}, shield: true },
    at: "Bob's horse",
    choices: { 'attack-dice': ['all'], 'horse-attacked': ['wait'], 'horse-evade-dice': ['all'] },
    dice: { Attack: [5], 'Partial evade': [1], Knockdown: [1], 'Bob: Attack': [0] },
  });
  fight.phases(1);
  expect(offered(fight, 'horse-attacked')).toEqual(['wait', 'attack', 'buy-initiative']);
  expect(pools(fight, 'Partial evade', "Bob's horse")).toEqual([[8, 7]]);
  // ST 4 + 1 + margin 4 - TO 7.
  expect(fight.named("Bob's horse").sheet.wounds).toEqual([2]);
});

describe("the horse's own attack", () => {
  const kicking = (words = {}) => {
    const fight = scene({
      red: [{ name: 'Ann', at: [10, 10], riding: 'elite', mount: {} }],
      blue: [{ name: 'Bob', at: [11, 10], weapons: ['dagger'] }],
      dice: { Attack: [1], Parry: [0], Knockdown: [0] },
      ...words,
    });
    fight.order('Ann', { mountIntent: { kind: 'kick', target: fight.id('Bob') } });
    fight.phases(2);
    return fight;
  };

  test("rolls its Combat Pool against the rider's Ride rating, for ST-3, blunt", () => {
    const fight = kicking();
    expect(pools(fight, 'Attack', "Ann's horse")).toEqual([[8, 5]]);
    expect(fight.named('Bob').sheet.wounds).toEqual([3]);
    expect(pools(fight, 'Knockdown')).toEqual([[4, 3]]);
    expect(fight.named('Ann').sheet.spent).toBe(0);
  });

  test("can be paid from the rider's pool as a house rule", () => {
    expect(pools(kicking({ options: { 'hoof-dice': 'rider' } }), 'Attack', 'Ann')).toEqual([[12, 5]]);
  });

  test("follows the rider's in a charge, for ST-1, so that the foe must split the pool", () => {
    const fight = charge({
      bob: { armour: 'leather' },
      order: { mountIntent: { kind: 'trample', target: null } },
      choices: { 'defence-dice': ['6'] },
      dice: { 'Ride (pass)': [1], Attack: [0, 1], 'Partial evade': [0], Knockdown: [0] },
    });
    fight.until(() => attacks(fight).length === 2);
    expect(attacks(fight)).toEqual(['Ann > Bob: miss', "Ann's horse > Bob: hit"]);
    expect(pools(fight, 'Partial evade')).toEqual([[4, 7]]);
    expect(fight.named('Bob')).toMatchObject({ posture: 'prone', sheet: { wounds: [3] } });
    expect(fight.battle.state.tally).toMatchObject({ charges: 2, bashes: 1 });
  });

  test('is at 7 without a rider', () => {
    const fight = duel({
      bob: { mount: {} },
      at: "Bob's horse",
      choices: { 'horse-evade-dice': ['0'] },
      dice: { Attack: [0] },
    });
    fight.order('Ann', {});
    fight.order('Bob', { intents: [{ kind: 'dismount' }] });
    fight.phases(1);
    fight.order('Ann', { intents: [{ kind: 'strike', target: fight.id("Bob's horse") }] });
    fight.phases(1);
    expect(pools(fight, 'Attack', "Bob's horse")).toEqual([[7, 7]]);
  });

  test('is refused by a horse not trained for war', () => {
    expect(() =>
      charge({ ann: { mount: { training: 1 } }, order: { mountIntent: { kind: 'trample', target: null } } }),
    ).toThrow('war-trained');
  });
});

describe('leaving the saddle unwillingly', () => {
  test("a rider's knockdown test is AG/Ride, a die fewer without stirrups", () => {
    const fight = duel({
      bob: { mount: { stirrups: false } },
      choices: { 'defence-dice': ['all'] },
      dice: { Attack: [1], Parry: [0], 'Ride (seat)': [0] },
    });
    fight.phases(1);
    expect(pools(fight, 'Ride (seat)')).toEqual([[3, 7]]);
    expect(fight.named('Bob')).toMatchObject({ mount: null, posture: 'prone' });
  });

  test.each([
    [1, true],
    [2, false],
  ])('a grab by a margin of 2 against %i Ride successes unseats: %s', (successes, unhorsed) => {
    const fight = duel({
      bob: { mount: {} },
      choices: { 'Bob: red-or-white': ['white'], 'attack-dice': ['all'], defence: ['parry'] },
      dice: { Attack: [3, 0], Parry: [1], 'Ride (seat)': [successes] },
    });
    fight.order('Ann', { intents: [{ kind: 'unseat', target: fight.id('Bob') }] });
    fight.phases(1);
    expect(pools(fight, 'Attack', 'Ann')).toEqual([[8, 6]]);
    expect(fight.named('Bob').unhorsed).toBe(unhorsed);
  });
});

test('a rider bears half the armour penalty, and all of the barding', () => {
  const poolOf = (mount) => {
    const fight = duel({
      ann: { armour: 'plate', shield: true, mount },
      bob: { mount: {} },
      choices: { 'attack-dice': ['all'] },
    });
    fight.phases(1);
    return pools(fight, 'Attack', 'Ann')[0][0];
  };
  expect([poolOf(undefined), poolOf({}), poolOf({ sheet: { armourPenalty: 1 } })]).toEqual([7, 8, 7]);
});
