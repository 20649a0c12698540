import { expect, test } from 'vitest';
import { neighbour } from '../../../src/hex/facing.js';
import { toPixel } from '../../../src/hex/pixel.js';
import { gapBetween } from '../../../src/render/maths.js';
import { Route } from '../../../src/render/motion/route.js';

/** A hex a tick, by each of `facings` in turn. */
function routeBy(facings) {
  let hex = { q: 0, r: 0 };
  const route = new Route(toPixel(hex), 2);
  facings.forEach((facing, index) => {
    hex = neighbour(hex, facing);
    route.add({ time: index + 1, passage: 'step', to: toPixel(hex), stride: 4 });
  });
  return { route, end: toPixel(hex) };
}

const samples = (from, to) => Array.from({ length: (to - from) * 20 }, (_, index) => from + index / 20);

test('a horse that drifts every other hex is drawn on a straight line, half a hexside round', () => {
  const { route } = routeBy([0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]);
  for (const time of samples(5, 9)) expect(route.at(time).heading).toBeCloseTo(-Math.PI / 6, 5);
});

test('a turn is a curve, from the middle of the first hex to the middle of the last', () => {
  const { route, end } = routeBy([0, 0, 0, 0, 1, 1, 1, 1]);
  expect(route.at(0)).toMatchObject({ x: 0, y: 0 });
  expect(gapBetween(route.at(20), end)).toBeCloseTo(0);
  for (const time of samples(2, 7)) {
    const [now, next] = [route.at(time), route.at(time + 0.05)];
    expect(gapBetween(now, next)).toBeGreaterThan(0.035);
    expect(gapBetween(now, next)).toBeLessThan(0.065);
    expect(Math.abs(next.heading - now.heading)).toBeLessThan(0.03);
  }
});

test('a route that is cut is as if the later steps had never been taken', () => {
  const { route } = routeBy([0, 0, 0, 1, 1, 1, 2, 2]);
  route.at(8);
  route.cut(5.5);
  const { route: shorter } = routeBy([0, 0, 0, 1, 1]);
  for (const time of samples(0, 8)) expect(route.at(time)).toEqual(shorter.at(time));
});
