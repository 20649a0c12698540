import { mountOf, type Pose } from './poses.js';

/** The room that a figure takes, in hexes at life size. */
const ROOM = { across: 0.74, horseAlong: 1.9 };
/** Hexes that anyone may be moved and still be seen to stand in their own. */
const LEEWAY = 0.35;
const PASSES = 8;
/** It compares every pair, and an army is hardly enlarged anyway. */
const MOST_FIGURES = 48;

/**
 * Horses are longer than a hex, and anyone may be drawn larger than life, so this edges figures apart. Nobody
 * leaves their hex by more than they have grown, and `strength`, from 0 to 1, scales that down.
 */
export function giveElbowRoom(poses: readonly Pose[], size: number, strength: number): void {
  const furthest = LEEWAY + 1.3 * Math.max(0, size - 1) * strength;
  if (poses.length > MOST_FIGURES) return;
  const places = poses
    .filter(({ figure, lying, alpha }) => figure.at && !lying && alpha === 1)
    .map((pose) => ({ pose, x: pose.x, y: pose.y, east: 0, south: 0 }));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const a of places) {
      a.east = a.south = 0;
      for (const b of places) {
        if (a === b || !keepApart(a.pose, b.pose)) continue;
        const [east, south] = [(a.x - b.x) / size, (a.y - b.y) / size];
        const gap = Math.hypot(east, south);
        const overlap = radiusOf(a.pose, east, south) + radiusOf(b.pose, east, south) - gap;
        if (gap === 0 || overlap <= 0) continue;
        a.east += (size * overlap * east) / gap / 4;
        a.south += (size * overlap * south) / gap / 4;
      }
    }
    for (const place of places) {
      place.x += place.east;
      place.y += place.south;
    }
  }
  for (const { pose, x, y } of places) {
    const share = Math.min(1, furthest / Math.hypot(x - pose.x, y - pose.y));
    pose.x += share * (x - pose.x);
    pose.y += share * (y - pose.y);
  }
  for (const pose of poses) {
    const { x, y } = mountOf(poses, pose) ?? pose;
    Object.assign(pose, { x, y });
  }
}

/** A horse must be seen to reach the foe on foot whom it rides down. */
function keepApart({ figure: a }: Pose, { figure: b }: Pose): boolean {
  return a.side === b.side || a.kind === b.kind;
}

/** From a figure's middle to its edge, in that direction. A horse is an ellipse. */
function radiusOf({ figure, angle }: Pose, east: number, south: number): number {
  if (figure.kind === 'person') return ROOM.across / 2;
  const turn = Math.atan2(south, east) - angle;
  return 0.5 / Math.hypot(Math.cos(turn) / ROOM.horseAlong, Math.sin(turn) / ROOM.across);
}
