import { expect, test } from 'vitest';
import { d } from '../../../src/dice/dice.js';
import { stream } from '../../../src/dice/stream.js';
import { enumerate, marginOver, meanOver } from '../../../src/odds/exact/enumerate.js';

const roll = (answers, dice, read = (total) => total) => read(answers.roll(null, { dice, read }, 0).total);
const is = (wanted) => (value) => Number(value === wanted);

test('branches once for each reading, not for each face', () => {
  const blow = (_from, answers) =>
    roll(answers, d(1, 100), (total) => total <= 30) ? roll(answers, d(1, 4)) : 0;
  const odds = enumerate(null, blow, 100, stream('1', 0));
  expect(odds.results).toHaveLength(5);
  expect(meanOver(odds, is(0))).toBeCloseTo(0.7, 12);
  expect(meanOver(odds, is(4))).toBeCloseTo(0.075, 12);
  expect(marginOver(odds, is(4))).toBe(0);
});

test('runs that part after a mark go on from it', () => {
  let firstRolls = 0;
  const twoDice = (from, answers, mark) => {
    const first = from ?? roll(answers, d(1, 6));
    if (from === null) {
      firstRolls += 1;
      mark(first);
    }
    return first + roll(answers, d(1, 6));
  };
  const odds = enumerate(null, twoDice, 1000, stream('1', 0));
  expect(meanOver(odds, is(7))).toBeCloseTo(1 / 6, 12);
  expect([firstRolls, odds.results.length]).toEqual([6, 36]);
});

test('past the budget it samples the rest, and the truth lies within the margin about 19 times in 20', () => {
  const fiveDice = (_from, answers) => [1, 2, 3, 4, 5].reduce((sum) => sum + roll(answers, d(1, 6)), 0);
  // 5d6 is symmetrical about 17.5.
  const isLow = (total) => Number(total <= 17);
  let within = 0;
  for (let seed = 0; seed < 200; seed++) {
    const odds = enumerate(null, fiveDice, 600, stream(String(seed), 0));
    const margin = marginOver(odds, isLow);
    expect(meanOver(odds, () => 1)).toBeCloseTo(1, 12);
    expect(margin > 0 && margin < 0.15).toBe(true);
    within += Number(Math.abs(meanOver(odds, isLow) - 0.5) <= margin);
  }
  expect(within).toBeGreaterThanOrEqual(184);
});
