import { expect, test } from 'vitest';
import { stream } from '../../../src/dice/stream.js';
import { pairedDifference, rateOf } from '../../../src/odds/batch/intervals.js';

// Wilson's bounds are the roots of (p − x/n)² = z² p (1 − p) / n.
test.each([
  [81, 263],
  [1, 29],
  [50, 100],
])("the bounds on %i of %i are Wilson's", (wins, runs) => {
  const { estimate, low, high } = rateOf(wins, runs);
  const score = (rate) => (estimate - rate) / Math.sqrt((rate * (1 - rate)) / runs);
  expect([score(low), score(high)]).toEqual([expect.closeTo(1.96, 3), expect.closeTo(-1.96, 3)]);
});

test('no wins, or no losses, is not certainty', () => {
  const doubt = 1.96 ** 2 / (20 + 1.96 ** 2);
  expect(rateOf(0, 20)).toEqual({ estimate: 0, low: 0, high: expect.closeTo(doubt, 4) });
  expect(rateOf(20, 20)).toEqual({ estimate: 1, low: expect.closeTo(1 - doubt, 4), high: 1 });
});

test('the interval on a paired difference holds the true one about 95 times in 100', () => {
  const random = stream('pairs', 0);
  const [gain, loss, pairs, trials] = [0.12, 0.05, 200, 2000];
  let held = 0;
  for (let trial = 0; trial < trials; trial++) {
    const throws = Array.from({ length: pairs }, random);
    const gained = throws.filter((thrown) => thrown < gain).length;
    const lost = throws.filter((thrown) => thrown > 1 - loss).length;
    const { low, high } = pairedDifference(gained, lost, pairs);
    if (low <= gain - loss && gain - loss <= high) held++;
  }
  expect(held / trials).toBeGreaterThan(0.935);
  expect(held / trials).toBeLessThan(0.97);
});
