import { describe, expect, test } from 'vitest';
import { BOTCH } from '../../../src/dice/dice.js';
import { offered } from '../questions.js';
import { attacks, charge, pools, scene, strike } from './scenes.js';

const SET = { intents: [{ kind: 'strike', target: null }, { kind: 'brace' }] };
const pikeman = { weapons: ['pike'] };

function fought(words, bobsOrder?) {
  const fight = charge(words);
  if (bobsOrder) fight.order('Bob', bobsOrder);
  fight.toContact();
  return fight;
}

describe('the Ride roll for a pass', () => {
  test('a success leaves one exchange, with every die spent, and no blow at the horse afterwards', () => {
    const fight = fought(
      { dice: { 'Ride (pass)': [1], Attack: [1], Parry: [2] }, choices: { 'defence-dice': ['2'] } },
      { intents: [{ kind: 'strike', target: null, prefer: 'mount' }] },
    );
    fight.phases(10);
    expect(pools(fight, 'Ride (pass)')).toEqual([[4, 7]]);
    expect(pools(fight, 'Attack')).toEqual([[12, 7]]);
    expect(attacks(fight)).toEqual(['Ann > Bob: defended']);
    expect(fight.battle.state.tally.charges).toBe(1);
    expect(fight.named("Ann's horse").at.q).toBeGreaterThan(fight.named('Bob').at.q);
  });

  test('a failure leaves two, both at the hex of contact, and the second is not screened', () => {
    const fight = fought({
      dice: { 'Ride (pass)': [0], Attack: [1, 1], Parry: [2] },
      choices: { 'defence-dice': ['2'], 'rider-or-horse': ['horse'] },
    });
    expect(attacks(fight)).toEqual(['Ann > Bob: defended', "Bob > Ann's horse: hit"]);
    const [first, second] = fight.ofType('attack').map((attack) => fight.events.indexOf(attack));
    expect(fight.events.slice(first, second).filter(({ type }) => type === 'step')).toEqual([]);
    // A horse that charges frontally cannot evade.
    expect(fight.rolls('Partial evade')).toEqual([]);
  });

  test('a botch unhorses the rider before the blow', () => {
    const fight = fought({ dice: { 'Ride (pass)': [BOTCH], 'Ride (fall)': [0] } });
    expect(attacks(fight)).toEqual([]);
    // 6 - TO 4 is a generic level 2, whose pain is 8 - WP.
    expect(fight.named('Ann')).toMatchObject({
      mount: null,
      posture: 'prone',
      sheet: { wounds: [2], pain: 4 },
    });
  });

  test('a horse not trained for war costs a die for each level short', () => {
    expect(pools(fought({ ann: { mount: { training: 0 } } }), 'Ride (pass)')).toEqual([[2, 7]]);
  });
});

describe('a privileged attack', () => {
  test("has the horse's Strength, and its victim is white and cannot buy the initiative", () => {
    const fight = fought({
      bob: { armour: 'plate' },
      dice: { 'Ride (pass)': [1], Attack: [2], Parry: [1], Knockdown: [1] },
    });
    expect(offered(fight, 'red-or-white')).toBeUndefined();
    expect(offered(fight, 'defence')).toContain('attack');
    expect(offered(fight, 'defence')).not.toContain('buy-initiative');
    // ST 9 + 2 + margin 1 - TO 4 - AV 5.
    expect(fight.named('Bob').sheet.wounds).toEqual([3]);
  });

  test('a victim who attacks anyway strikes last, and cannot reach the screened horse', () => {
    const fight = fought(
      { dice: { 'Ride (pass)': [1], Attack: [0, 0] }, choices: { defence: ['attack'] } },
      { intents: [{ kind: 'strike', target: null, prefer: 'mount' }] },
    );
    expect(attacks(fight)).toEqual(['Ann > Bob: miss', 'Bob > Ann: miss']);
  });

  test('needs ten yards straight at a canter', () => {
    expect(fought({ ann: { gait: 'trot' }, order: { gait: 'trot' } }).battle.state.tally.charges).toBe(0);
    expect(fought({ ann: { gait: 'halt', at: [19, 10] } }).battle.state.tally.charges).toBe(0);
  });

  test('a sabre has none, is red without a choice, and adds 1 for the charge', () => {
    const fight = fought({
      ann: { weapons: ['sabre'] },
      dice: { 'Ride (pass)': [1], Attack: [1], Parry: [0], Knockdown: [1] },
      choices: { 'red-or-white': ['white'], defence: ['parry'] },
    });
    expect(fight.questions.filter(({ id }) => id === 'red-or-white').map(({ figure }) => figure)).toEqual([
      'Bob',
    ]);
    expect(offered(fight, 'defence')).toContain('buy-initiative');
    expect(fight.named('Bob').sheet.wounds).toEqual([4]);
  });
});

describe('pikes', () => {
  test("cancel a lance's privilege, and may strike the horse first, with its own Strength", () => {
    const fight = fought(
      {
        bob: pikeman,
        choices: { 'rider-or-horse': ['horse'] },
        dice: { 'Ride (pass)': [1], 'Ann: Reflex': [1], 'Bob: Reflex': [2], 'Bob: Attack': [1] },
      },
      { intents: [{ kind: 'brace' }] },
    );
    // ST 9 + 2 + margin 1 - TO 7 is level 5, and the lance never lands.
    expect(attacks(fight)).toEqual(["Bob > Ann's horse: hit"]);
    // The frontal charge has cost the horse its partial evade.
    expect(fight.rolls('Partial evade')).toEqual([]);
    expect(fight.named("Ann's horse").summary.vitality).toBe('down');
    expect(fight.named('Ann').mount).toBeNull();
    expect(fight.lines()).toContain("Bob's pike cancels the privilege of Ann's lance.");
    fight.expectScriptUsed();
  });

  test('cancel it without being set, but not when they point away', () => {
    expect(offered(fought({ bob: pikeman, dice: { 'Ride (pass)': [1] } }), 'red-or-white')).toBeDefined();
    const turnedAway = fought(
      { bob: { ...pikeman, facing: 'east' }, dice: { 'Ride (pass)': [1] } },
      { course: { kind: 'hold', facing: 0 } },
    );
    expect(turnedAway.lines()).toContain("Ann's lance outreaches Bob: a privileged attack.");
  });

  test('set for a round, are privileged against a sabre, which strikes last and cannot defend', () => {
    const fight = fought(
      { ann: { weapons: ['sabre'] }, bob: pikeman, dice: { 'Ride (pass)': [1], Attack: [0, 0] } },
      SET,
    );
    expect(attacks(fight)).toEqual(['Bob > Ann: miss', 'Ann > Bob: miss']);
    expect([...fight.rolls('Reflex'), ...fight.rolls('Parry')]).toEqual([]);
    expect(fight.named('Bob').kit.bracedSince).toBeNull();
  });
});

describe('two lancers', () => {
  const joust = (options) => {
    const fight = charge({
      options,
      bob: { at: [40, 9], weapons: ['lance'], gait: 'canter', mount: {} },
      choices: { 'attack-dice': ['5', '5'] },
      dice: { 'Ann: Ride (pass)': [0], 'Bob: Ride (pass)': [1], Attack: [0, 0, 0, 0] },
    });
    fight.order('Bob', { gait: 'canter', course: { kind: 'charge', target: 0 }, ...strike(0) });
    fight.toContact();
    return fight;
  };

  test('are both red, and one Ride success makes it one exchange', () => {
    const fight = joust({});
    expect(fight.rolls('Reflex')).toHaveLength(2);
    expect(fight.ofType('attack').map((attack) => attack.charge)).toEqual([true, true]);
  });

  test('fight two under the house rule that both must succeed', () => {
    expect(attacks(joust({ 'one-exchange': 'both' })).length).toBeGreaterThan(2);
  });
});

test.each([
  ['trot', 1, 1],
  ['halt', 0, 2],
])('a rider passed while at a %s makes %i Ride rolls, for %i exchanges', (gait, rolls, exchanges) => {
  const fight = charge({
    bob: { at: [40, 9], gait, mount: {} },
    choices: { 'attack-dice': ['4', '4'] },
    dice: {
      'Ann: Ride (pass)': [0],
      'Bob: Ride (pass)': [1],
      Attack: [0, 0],
      Parry: [0, 0],
      'Partial evade': [0, 0],
    },
  });
  if (gait !== 'halt') fight.order('Bob', { gait, course: { kind: 'onward' } });
  fight.toContact();
  expect(fight.rolls('Ride (pass)', 'Bob')).toHaveLength(rolls);
  expect(fight.rolls('Attack', 'Ann')).toHaveLength(exchanges);
});

describe('house rules', () => {
  const isPrivileged = (words) =>
    fought(words)
      .lines()
      .some((line) => line.includes('a privileged attack'));

  test.each([
    [{ 'one-band': false }, { bob: { weapons: ['long-spear'] }, dice: { 'Ride (pass)': [1] } }, true],
    [{ 'privilege-needs-ride': true }, { dice: { 'Ride (pass)': [0] } }, false],
    [{ 'charge-yards': 1 }, { ann: { gait: 'halt', at: [19, 10] }, dice: { 'Ride (pass)': [1] } }, true],
  ])('%o changes who is privileged', (options, words, privileged) => {
    expect(isPrivileged({ ...words, options })).toBe(privileged);
    expect(isPrivileged(words)).toBe(!privileged);
  });

  test('height-dice sets the bonus against foot', () => {
    const fight = fought({ options: { 'height-dice': 5 }, dice: { 'Ride (pass)': [1] } });
    expect(pools(fight, 'Attack')[0]).toEqual([15, 7]);
  });
});

test('a commander is told that a charge is worth less against a pike than a sword, and more than a standing blow', () => {
  const worth = (weapon, gait) => {
    const { battle, named } = charge({ bob: { weapons: [weapon], armour: 'leather' } });
    return battle.book.worth(battle, named('Ann'), {
      kind: 'strike',
      target: named('Bob'),
      weapon: 'lance',
      gait,
      distance: 3,
    });
  };
  expect(worth('pike', 'canter')).toBeLessThan(worth('sword', 'canter'));
  expect(worth('sword', 'halt')).toBeLessThan(worth('sword', 'canter'));
});

test('a pike facing a charge is told that the rider, unable to defend, is as good as dead', () => {
  const { battle, named } = charge({ ann: { armour: 'mail', shield: true }, bob: { weapons: ['pike'] } });
  const prospect = { kind: 'strike', target: named('Ann'), weapon: 'pike', gait: 'halt', distance: 3 };
  expect(battle.book.worth(battle, named('Bob'), prospect)).toBeGreaterThan(0.8);
});

test('nobody keeps dice back for other foes when a lance is coming', () => {
  const fight = scene({
    red: [
      { name: 'Ann', at: [10, 10], weapons: ['lance'], gait: 'canter', mount: {} },
      { name: 'Cat', at: [31, 10] },
    ],
    blue: [{ name: 'Bob', at: [30, 10], shield: true }],
    dice: { 'Ride (pass)': [1] },
  });
  const target = fight.id('Bob');
  fight.order('Ann', { gait: 'canter', course: { kind: 'charge', target }, ...strike(target) });
  fight.until(() => fight.rolls('Attack').length > 0);
  expect(fight.questions.find(({ id }) => id === 'defence-dice').usual).toBe('all');
});
