import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bearing, FACINGS, lanesLeft, neighbour, turned } from '../../src/hex/facing.js';
import { distance, fromOffset, toOffset } from '../../src/hex/hex.js';
import { line, lineIsClear } from '../../src/hex/line.js';
import { fromPixel, toPixel } from '../../src/hex/pixel.js';

const offset = (max) => fc.tuple(fc.nat(max), fc.nat(max));
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1 });

test('odd rows sit half a hex to the right', () => {
  const around = (at) => FACINGS.map((facing) => toOffset(neighbour(fromOffset(at), facing)).join());
  expect(around([5, 4])).toEqual(['6,4', '5,3', '4,3', '4,4', '4,5', '5,5']);
  expect(around([5, 5])).toEqual(['6,5', '6,4', '5,4', '4,5', '5,6', '6,6']);
});

test('hex to offset or pixel and back is exact', () => {
  holds(offset(999), (at) => {
    expect(toOffset(fromOffset(at))).toEqual(at);
    expect(fromPixel(toPixel(fromOffset(at), 37), 37)).toEqual(fromOffset(at));
  });
});

test('bearings count hexsides, positive to the left', () => {
  const at = fromOffset([20, 20]);
  for (const facing of FACINGS) {
    const seen = [0, 1, 2, 3, -2, -1].map((turn) =>
      bearing(at, facing, neighbour(at, turned(facing, turn), 4)),
    );
    expect(seen).toEqual([0, 1, 2, 3, -2, -1]);
    expect(lanesLeft(at, facing, neighbour(at, turned(facing, 1), 3))).toBe(3);
  }
});

test('a line is unbroken, and sight is the same from both ends', () => {
  holds(offset(12), offset(12), fc.array(offset(12), { maxLength: 20 }), (from, to, walls) => {
    const [a, b] = [fromOffset(from), fromOffset(to)];
    const hexes = line(a, b);
    expect(hexes.slice(1).map((hex, index) => distance(hex, hexes[index]))).toEqual(
      new Array(distance(a, b)).fill(1),
    );
    const blocks = (hex) => walls.some((wall) => distance(fromOffset(wall), hex) === 0);
    expect(lineIsClear(a, b, blocks)).toBe(lineIsClear(b, a, blocks));
  });
});
