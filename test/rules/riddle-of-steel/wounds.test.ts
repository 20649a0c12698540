import { expect, test } from 'vitest';
import { attacks, duel, pools, strike } from './scenes.js';

/** Ann cuts Bob once, to that wound level, after he has put `spent` dice into a parry. */
function cut(level, spent, { dice = {}, ...words } = {}) {
  const fight = duel({
    choices: {
      'Ann: attack-dice': ['all'],
      'Bob: defence': ['parry'],
      'defence-dice': [spent],
      'Bob: attack-dice': ['0'],
    },
    dice: { Attack: [level - 1], Parry: [0], ...dice },
    ...words,
  });
  fight.phases(1);
  fight.order('Ann', {});
  return { ...fight, bob: fight.named('Bob') };
}

test('shock leaves the pool at once, and only pain comes off the refill', () => {
  const fight = cut(3, '2', { dice: { 'Blood loss': [1] } });
  expect(fight.bob.sheet).toMatchObject({ shock: 6, shockOwed: 0, pain: 3, bloodLoss: 3 });
  expect(fight.rolls('Knockdown')).toEqual([]);
  fight.phases(11);
  expect(fight.bob.sheet).toMatchObject({ shock: 0, drain: 3 });
});

test('shock that the pool cannot pay tests knockdown, and replaces a lesser pain for one round', () => {
  const fight = cut(3, '9', { dice: { Knockdown: [1], 'Blood loss': [1, 1] } });
  expect(pools(fight, 'Knockdown')).toEqual([[4, 4]]);
  fight.phases(11);
  expect(fight.bob.sheet.drain).toBe(5);
  fight.rounds(1);
  expect(fight.bob.sheet.drain).toBe(3);
});

test('level 4 always tests knockdown, and the fallen have a third of their pool', () => {
  const fight = cut(4, '1', { bob: { sheet: { wp: 8 } }, dice: { Knockdown: [0], 'Blood loss': [1] } });
  expect(fight.bob.posture).toBe('prone');
  fight.phases(11);
  fight.order('Ann', strike(fight.bob.id));
  fight.phases(1);
  const asked = fight.questions.findLast(({ figure, id }) => figure === 'Bob' && id.endsWith('-dice'));
  expect(asked.choices.at(-1).label).toBe('All 3');
});

test('standing up takes the round, on the spot and with a third of the pool', () => {
  const fight = cut(4, '1', { bob: { sheet: { wp: 9 } }, dice: { Knockdown: [0], 'Blood loss': [1, 1] } });
  const pool = () => fight.battle.book.describe(fight.battle, fight.bob)[0].value;
  fight.phases(11);
  fight.order('Bob', { gait: 'trot', course: { kind: 'flee', target: fight.id('Ann') } });
  fight.phases(11);
  expect([fight.bob.posture, pool(), fight.ofType('step')]).toEqual(['standing', '3 of 3', []]);
  fight.phases(1);
  expect(pool()).toBe('10 of 10');
});

test('level 5 ends the fight, and anything worse kills', () => {
  expect([5, 6].map((level) => cut(level, '1').bob.summary.vitality)).toEqual(['down', 'dead']);
});

test('armour can turn a hit', () => {
  const fight = cut(4, '1', { bob: { armour: 'mail' } });
  expect(attacks(fight)).toEqual(['Ann > Bob: hit']);
  expect(fight.bob.sheet.wounds).toEqual([]);
});

test('blood loss costs Health each round: at 1 it halves the pool, and at 0 it ends the fight', () => {
  const fight = cut(3, '1', { dice: { 'Blood loss': [0, 1, 0, 0, 0] } });
  fight.phases(11 + 3 * 12);
  expect(pools(fight, 'Blood loss')[0]).toEqual([4, 3]);
  expect(fight.battle.book.describe(fight.battle, fight.bob).slice(0, 2)).toEqual([
    { label: 'Combat Pool', value: '3 of 3' },
    { label: 'Health', value: '1 of 4' },
  ]);
  fight.rounds(1);
  expect(fight.bob).toMatchObject({ summary: { vitality: 'down' }, lastHarm: { cause: 'bleeding', by: 0 } });
});

test('blood loss can be left out as a house rule', () => {
  const fight = cut(3, '1', { options: { 'blood-loss': false } });
  fight.rounds(2);
  expect(fight.bob.sheet.bloodLoss).toBe(3);
  expect(fight.rolls('Blood loss')).toEqual([]);
});
