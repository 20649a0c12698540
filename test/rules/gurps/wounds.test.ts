import { describe, expect, it } from 'vitest';
import { duel, FAIL, HIT } from './scenes.js';

/** A mace that deals its die + 5, or a spear that deals twice (its die + 2). */
const mace = { weapons: ['mace'], skill: 'veteran' };
const spear = { weapons: ['spear'] };
function struck(red, blue, dice, target = 'Blue', rest = {}) {
  const fight = duel(red, blue, { dice: { Attack: [4], ...dice }, ...rest });
  fight.attack('strike', target);
  fight.order('Red', {});
  return fight;
}

describe('injury', () => {
  it('gives shock for one turn', () => {
    const fight = struck(spear, {}, { Damage: [0], 'Blue: Attack': [FAIL, FAIL] });
    fight.order('Blue', { intents: [{ kind: 'strike', target: null }] });
    fight.rounds(1);
    expect(fight.targets('Attack', 'Blue')).toEqual([8, 12]);
  });

  it('stuns, fells and disarms on a major wound, until a HT roll', () => {
    const fight = struck(
      spear,
      {},
      { Damage: [1], 'HT against knockdown': [12], 'HT against stun': [12, 11] },
    );
    expect(fight.named('Blue')).toMatchObject({
      posture: 'prone',
      kit: { held: null },
      sheet: { stunned: true },
    });
    fight.order('Blue', { intents: [{ kind: 'stand' }] });
    fight.until(() => fight.named('Blue').posture === 'standing');
    expect(fight.battle.state.round).toBe(4);
    fight.expectScriptUsed();
  });

  it.each([
    [11, 'stunned'],
    [13, 'dying'],
    [14, 'dead'],
  ])('at -HP, on a HT roll of %i, is %s', (roll, tag) => {
    const fight = struck(
      spear,
      { sheet: { hp: 5 } },
      { Damage: [3], 'HT against death': [roll], 'HT against knockdown': [12] },
    );
    expect(fight.named('Blue').summary.tags).toContain(tag);
  });

  it('does not recover in the round of a late stun', () => {
    const fight = duel(spear, {}, { dice: { Attack: [4], Damage: [1], 'HT against knockdown': [12] } });
    fight.phases(11);
    fight.attack();
    fight.order('Red', {});
    expect([fight.battle.state.round, fight.rolls('HT against stun')]).toEqual([2, []]);
    fight.rounds(1);
    expect(fight.rolls('HT against stun')).toHaveLength(1);
  });

  it('passes out at 0 HP only if it means to act', () => {
    const fight = struck(
      spear,
      {},
      { Damage: [4], 'HT against knockdown': [5], 'HT to stay conscious': [12] },
    );
    fight.rounds(2);
    expect(fight.named('Blue').summary.vitality).toBe('able');
    fight.order('Blue', { intents: [{ kind: 'evade' }] });
    fight.rounds(1);
    expect(fight.named('Blue').summary.vitality).toBe('down');
  });

  it('knocks someone on foot back a yard for each ST - 2', () => {
    const fight = struck(mace, { armour: 'plate' }, { Damage: [4], DX: [12] });
    expect([
      fight.battle.distance(fight.named('Red'), fight.named('Blue')),
      fight.named('Blue').posture,
    ]).toEqual([2, 'prone']);
  });
});

describe('in the saddle', () => {
  it.each([
    [8, true],
    [9, false],
  ])('rolls Riding-4 when stunned: %i', (roll, seated) => {
    const fight = struck(spear, { mount: {} }, { Damage: [1], 'HT against knockdown': [12], Riding: [roll] });
    expect(fight.targets('Riding')).toEqual([8]);
    expect(fight.named('Blue').mount !== null).toBe(seated);
  });

  it.each([
    ['both hands', { weapons: [] }, {}, 8],
    ['one hand', {}, {}, 7],
    ['no hands', { shield: true }, {}, 5],
    ['the shield hand', { shield: true }, { 'shield-hand-reins': true }, 7],
  ])('rolls Riding-4 a yard of knockback with %s on the reins', (_, unit, options, target) => {
    const fight = struck(
      mace,
      { armour: 'plate', mount: {}, ...unit },
      { Damage: [4], Riding: [5] },
      'Blue',
      { options },
    );
    expect([fight.targets('Riding'), fight.named('Blue').mount !== null]).toEqual([[target], true]);
  });

  it('is knocked off without a roll when there are no stirrups, and falls 2 yards', () => {
    const fight = struck(
      mace,
      { armour: 'plate', mount: { stirrups: false } },
      { Damage: [4], 'Falling damage': [5] },
    );
    expect([fight.rolls('Riding'), fight.named('Blue').mount, fight.sheet('Blue').hp]).toEqual([
      [],
      null,
      11 - 3 - 1,
    ]);
  });

  it("rolls Riding less the mount's shock when it is hit", () => {
    const fight = struck(spear, { mount: {} }, { Damage: [1], Riding: [9] }, "Blue's horse");
    expect([fight.targets('Riding'), fight.sheet("Blue's horse").spooked]).toEqual([[12 - 1 - 3], true]);
  });

  it.each([
    [[10], 'is flung from', 0],
    [[9, 11], 'rolls clear', 0],
    [[9, 12], 'goes down under', 1],
  ])('on Riding rolls of %j %s a crippled mount', (Riding, words, crushings) => {
    const dice = { Damage: [2], 'HT against knockdown': [5], DX: [10], Riding, 'Falling damage': [2] };
    const fight = struck(mace, { mount: {} }, dice, "Blue's horse", {
      choices: { 'horse-location': ['leg'] },
    });
    expect(fight.sheet("Blue's horse")).toMatchObject({ crippledLegs: 1, hp: 24 - 7 });
    expect(fight.lines().join()).toContain(words);
    expect([fight.named('Blue').posture, fight.rolls('Crushing damage').length]).toEqual([
      'prone',
      crushings,
    ]);
    fight.expectScriptUsed();
  });
});

it('keeps a stunned horse down until it recovers', () => {
  const dice = {
    Attack: [HIT],
    Dodge: [FAIL],
    Damage: [6],
    'HT against knockdown': [13],
    'HT against stun': [FAIL, HIT],
  };
  const fight = duel({ weapons: ['spear'] }, { mount: {} }, { dice });
  fight.attack('strike', "Blue's horse");
  fight.order('Red', {});
  const postures = [1, 2].map(() => {
    fight.rounds(1);
    return fight.named("Blue's horse").posture;
  });
  expect(postures).toEqual(['prone', 'standing']);
});
