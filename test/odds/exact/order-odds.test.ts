import { expect, test } from 'vitest';
import { HOLD } from '../../../src/engine/orders.js';
import { orderOdds } from '../../../src/odds/exact/order-odds.js';
import { BattleInPlay } from '../../../src/play/battle-in-play.js';
import { duelSetup, rollsIn } from '../../play/by-hand.js';
import { netOf } from '../../support/staged.js';

const BOB = 2;
const strike = [{ kind: 'strike', target: BOB }];
const charge = { ...HOLD, gait: 'canter', course: { kind: 'charge', target: BOB }, intents: strike };
const lancer = { name: 'Ann', at: [5, 10], weapons: ['lance'], mount: {} };

function facing(bob, rules = 'aftermath', features = []) {
  const field = { width: 120, height: 20, features };
  const battle = new BattleInPlay(
    duelSetup(rules, { red: [lancer], blue: [{ name: 'Bob', at: [60, 10], ...bob }], field }),
  );
  const oddsOf = (order, who = 'Ann') =>
    orderOdds(battle.view, battle.figure(who), order, battle.control.commanded);
  return { battle, oddsOf };
}

test('a charge that is not yet in contact has exact odds, and the very roll that the battle then makes', () => {
  const { battle, oddsOf } = facing({ weapons: [] });
  battle.takeCommand();
  const odds = oddsOf(charge);
  expect(odds).toMatchObject({ target: BOB, kind: 'strike', gait: 'canter', margin: 0 });
  expect(odds.assumptions).toEqual([
    'Bob stands fast and gets in no blow.',
    'Both make their usual choices.',
  ]);
  expect(odds.ours.hurt).toBe(0);
  const [blow] = odds.rolls;
  // Aftermath! hits on a d20 at or under the BCS.
  expect(odds.hit).toBeCloseTo(netOf(blow) / 20, 12);

  battle.order('Ann', charge);
  while (rollsIn(battle).length === 0) battle.nextPhase();
  expect(rollsIn(battle)[0]).toMatchObject({ ...blow, tick: odds.phasesAway });
});

test('set pikes are named, and are a risk that an unarmed man is not', () => {
  const { battle, oddsOf } = facing({ weapons: ['pike'] }, 'combined');
  battle.order('Bob', { intents: [{ kind: 'brace' }, { kind: 'strike', target: null }] });
  const { assumptions, ours } = oddsOf(charge);
  expect(assumptions[0]).toBe('Bob stands fast, has the weapon set and strikes back if able.');
  expect(ours.hurt + ours.horseHurt).toBeGreaterThan(0.1);
});

test('one who waits is shown the odds of being charged', () => {
  const { battle, oddsOf } = facing({ weapons: ['pike'] });
  battle.takeCommand();
  expect(oddsOf({ ...HOLD, intents: [{ kind: 'strike', target: 0 }] }, 'Bob').assumptions[0]).toMatch(
    /^Ann charges/,
  );
});

test('rolls on the way are named', () => {
  const { battle, oddsOf } = facing({}, 'aftermath', [
    {
      terrain: 'mud',
      area: [
        [30, 0],
        [32, 19],
      ],
    },
  ]);
  battle.takeCommand();
  expect(oddsOf(charge).assumptions).toContainEqual(
    expect.stringMatching(/^Ann comes safely through the rolls on the way: \w/),
  );
});

test.each([
  [{ ...HOLD, intents: [{ kind: 'shoot', target: BOB }] }, 'Carries no bow.'],
  [{ ...charge, intents: [] }, 'This order makes no attack.'],
  [
    { ...charge, course: { kind: 'flee', target: BOB } },
    'This order brings no attack on Bob within 8 rounds.',
  ],
])('an order without odds says why: %#', (order, none) => {
  const { battle, oddsOf } = facing({});
  battle.takeCommand();
  expect(oddsOf(order)).toEqual({ none });
});

test('equal knights who meet in a later round run equal risks, whatever the seed holds for its ties', () => {
  const knight = { ...lancer, gait: 'canter', riding: 'elite' };
  const [odds, underAnotherSeed] = ['1', '2'].map((seed) => {
    const sides = { red: [{ ...knight, at: [20, 10] }], blue: [{ ...knight, name: 'Bob', at: [100, 11] }] };
    const battle = new BattleInPlay(
      duelSetup('gurps', { ...sides, seed, field: { width: 120, height: 20 } }),
    );
    battle.order('Bob', {
      ...charge,
      course: { kind: 'charge', target: 0 },
      intents: [{ kind: 'strike', target: 0 }],
    });
    return orderOdds(battle.view, battle.figure('Ann'), charge, battle.control.commanded);
  });
  expect(odds.ours.hurt).toBeGreaterThan(0.1);
  expect(Math.abs(odds.ours.hurt - odds.theirs.hurt)).toBeLessThan(2 * odds.margin + 1e-9);
  expect(underAnotherSeed).toEqual(odds);
});
