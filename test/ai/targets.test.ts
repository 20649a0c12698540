/** Short versions of `npm run tactics`, with room for the luck of so few seeds. */
import { describe, expect, test } from 'vitest';
import {
  ELITE_V_GREEN,
  lancersAgainst,
  MIRRORS,
  OPEN_GROUND,
  PIKEMEN,
  SWORDSMEN,
  WALLED_APART,
} from '../../bench/tactics/matchups.js';
import { againstRandomOrders, trial } from '../../bench/tactics/trials.js';
import { RULEBOOK_IDS } from '../../src/rules/rulebooks.js';

describe.each(RULEBOOK_IDS)('under %s', (rules) => {
  test('either side may win a mirrored fight', () => {
    const { red, blue } = trial(MIRRORS.lancers, rules, 40);
    expect(Math.abs(red / (red + blue) - 0.5)).toBeLessThan(0.25);
  });

  test('battles on open ground are fought out', () => {
    const unfinished = Object.values(OPEN_GROUND).map((scenario) => 4 * trial(scenario, rules, 4).unfinished);
    expect(unfinished.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(1);
  });

  test('sides that cannot reach each other give up within a minute', () => {
    const { stalemates, longestSeconds } = trial(WALLED_APART, rules, 3);
    expect(stalemates).toBe(1);
    expect(longestSeconds).toBeLessThanOrEqual(60);
  });

  test('elite riders beat green ones', () => {
    expect(trial(ELITE_V_GREEN, rules, 20).red).toBeGreaterThanOrEqual(0.75);
  });

  test('the commander beats random orders', () => {
    expect(trial(MIRRORS.lancers, rules, 12, againstRandomOrders).red).toBeGreaterThan(0.8);
  });
});

test.each([
  ['combined', 4, 120],
  ['riddle-of-steel', 13, 15],
])('under %s, lancers fare worse against %i pikes than swords', (rules, foot, seeds) => {
  const against = (troop) => trial(lancersAgainst(troop, foot), rules, seeds).red;
  expect(against(SWORDSMEN) - against(PIKEMEN)).toBeGreaterThanOrEqual(0.1);
});
