import type { FigureId } from '../../engine/state.js';
import { sameHex } from '../../hex/hex.js';
import { fromPixel, type Point } from '../../hex/pixel.js';
import { clamp } from '../maths.js';
import type { Pose } from '../motion/poses.js';

// In hexes at life size.
const RIDER_RADIUS = 0.33;
const BODY_RADIUS = 0.42;
const TAIL = -0.5;
const MUZZLE = 0.85;

/** The figure drawn at a point: a rider before their mount, and anyone standing before a body. */
export function figureAt(poses: readonly Pose[], point: Point, size: number): FigureId | null {
  const hex = fromPixel(point);
  let best: { id: FigureId; rank: number } | null = null;
  for (const { figure, x, y, angle, lying } of poses) {
    if (figure.left) continue;
    const east = (point.x - x) / size;
    const south = (point.y - y) / size;
    const spine =
      figure.kind === 'horse' ? clamp(east * Math.cos(angle) + south * Math.sin(angle), TAIL, MUZZLE) : 0;
    const gap = Math.hypot(east - spine * Math.cos(angle), south - spine * Math.sin(angle));
    const touched = gap <= (figure.at ? BODY_RADIUS : RIDER_RADIUS);
    if (!touched && !(figure.at && sameHex(fromPixel({ x, y }), hex))) continue;
    const rank = gap + (figure.kind === 'horse' ? 1 : 0) + (lying ? 2 : 0) + (touched ? 0 : 4);
    if (!best || rank < best.rank) best = { id: figure.id, rank };
  }
  return best?.id ?? null;
}
