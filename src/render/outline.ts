import { FACINGS, neighbour, turned, type Facing } from '../hex/facing.js';
import type { Hex } from '../hex/hex.js';
import { toPixel, type Point } from '../hex/pixel.js';
import { angleOf, TURN } from './maths.js';

const CORNER_RADIUS = 1 / Math.sqrt(3);

/** The corner at the anticlockwise end of a hexside. */
export function cornerOf(hex: Hex, side: Facing): Point {
  const { x, y } = toPixel(hex);
  const angle = angleOf(side) - TURN / 12;
  return { x: x + CORNER_RADIUS * Math.cos(angle), y: y + CORNER_RADIUS * Math.sin(angle) };
}

function keyOf({ q, r }: Hex): number {
  return (r + 4096) * 16384 + q + 8192;
}

/** The loops of corners round a set of hexes. Holes wind the other way, so a plain fill leaves them open. */
export function outline(hexes: readonly Hex[]): Point[][] {
  const inside = new Set(hexes.map(keyOf));
  const walked = new Set<number>();
  const loops: Point[][] = [];
  for (const start of hexes) {
    for (const first of FACINGS) {
      if (inside.has(keyOf(neighbour(start, first)))) continue;
      const loop: Point[] = [];
      let [hex, side] = [start, first];
      while (!walked.has(keyOf(hex) * 6 + side)) {
        walked.add(keyOf(hex) * 6 + side);
        loop.push(cornerOf(hex, side));
        const next = neighbour(hex, turned(side, 1));
        if (inside.has(keyOf(next))) [hex, side] = [next, turned(side, -1)];
        else side = turned(side, 1);
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

export function polygonPath(loops: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    // `closePath` takes longer with every loop already in the path.
    for (const { x, y } of loop.slice(0, 2)) path.lineTo(x, y);
  }
  return path;
}
