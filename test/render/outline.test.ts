import { expect, test } from 'vitest';
import { FACINGS, neighbour } from '../../src/hex/facing.js';
import { outline } from '../../src/render/outline.js';

const MIDDLE = { q: -3, r: 2 };
const RING = FACINGS.map((facing) => neighbour(MIDDLE, facing));
const HEX_AREA = Math.sqrt(3) / 2;

const areaOf = (loop) =>
  loop.reduce((sum, { x, y }, index) => sum + (x * loop.at(index - 1).y - y * loop.at(index - 1).x) / 2, 0);

test.each([
  ['one hex', [MIDDLE], [1]],
  ['a hex and its neighbours', [MIDDLE, ...RING], [7]],
  ['a ring, whose hole winds the other way', RING, [-1, 7]],
  ['two hexes apart', [RING[0], RING[3]], [1, 1]],
])('the outline of %s', (_, hexes, areas) => {
  const found = outline(hexes).map((loop) => areaOf(loop) / HEX_AREA);
  expect(found.sort((a, b) => a - b)).toEqual(areas.map((area) => expect.closeTo(area)));
});
