/** Outlines that cover a set of hexes without looking like hexes. */
import type { Hex } from '../../hex/hex.js';
import type { Point } from '../../hex/pixel.js';
import { between, gapBetween } from '../maths.js';
import { outline, polygonPath } from '../outline.js';
import { noise } from './noise.js';

/** A loop round two hexes has fewer corners than this, and would be smoothed away to nothing. */
const SMALL_LOOP = 12;
export const TIGHTENINGS = 24;
/** In hexes: what is straightened stays this near to where the rules have it. */
const SLACK = 0.5;

/** A frayed edge has this many points to each corner of its hexes. */
export const POINTS_A_CORNER = 4;

/** Bays and headlands of about `wander` hexes, frayed by about `fray`. */
export function wildShape(hexes: readonly Hex[], wander: number, fray: number): Point[][] {
  return outline(hexes).map((corners) => frayed(evened(corners), wander, fray));
}

/** Pulled taut, so that a road runs straight instead of stepping from row to row. */
export function tautShape(hexes: readonly Hex[], fray: number): Point[][] {
  return outline(hexes).map((corners) => {
    let loop = corners;
    for (let pass = 0; pass < TIGHTENINGS; pass++) {
      const last = loop;
      loop = corners.map((home, index) =>
        tightened(
          home,
          last.at(index - 1) ?? home,
          last[index] ?? home,
          last[(index + 1) % last.length] ?? home,
        ),
      );
    }
    return frayed(loop, 0, fray);
  });
}

/** Straight faces and blunt corners. */
export function builtShape(hexes: readonly Hex[]): Path2D {
  return polygonPath(outline(hexes).map(evened));
}

/** A point on a line drawn toward its neighbours, but kept near `home`. */
export function tightened(home: Point, last: Point, here: Point, next: Point): Point {
  const pulled = { x: (last.x + 2 * here.x + next.x) / 4, y: (last.y + 2 * here.y + next.y) / 4 };
  return between(home, pulled, Math.min(1, SLACK / gapBetween(home, pulled)));
}

/** Without the saw-teeth of rows and columns. */
function evened(corners: Point[]): Point[] {
  return corners.length > SMALL_LOOP ? averaged(averaged(corners, 2), 1) : corners;
}

function frayed(loop: readonly Point[], wander: number, fray: number): Point[] {
  const drift = (x: number, y: number, salt: number): number =>
    wander * (noise(x / 3.1, y / 3.1, salt) - 0.5) +
    fray * (noise(x / 0.9, y / 0.9, salt + 2) + 0.5 * noise(x / 0.3, y / 0.3, salt + 4) - 0.75);
  return rounded(rounded(loop)).map(({ x, y }) => ({ x: x + drift(x, y, 1), y: y + drift(x, y, 2) }));
}

/** With every corner cut off, which doubles the points. */
function rounded(loop: readonly Point[]): Point[] {
  return loop.flatMap((point, index) => {
    const next = loop[(index + 1) % loop.length] ?? point;
    return [between(point, next, 0.25), between(point, next, 0.75)];
  });
}

/** Each point of a loop moved halfway to the one `ahead` of it. */
function averaged(loop: readonly Point[], ahead: number): Point[] {
  return loop.map((point, index) => between(point, loop[(index + ahead) % loop.length] ?? point, 0.5));
}
