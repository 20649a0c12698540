import type { AttackEvent } from '../../engine/events.js';
import { clamp, gapBetween, lastBy, type Timed } from '../maths.js';
import type { Pose } from '../motion/poses.js';
import { beatsSince, type Scene } from '../scene.js';

const IN_MIND_BEATS = 2;
const MISSILE_HEXES_A_BEAT = 36;

export function isMissile({ kind }: AttackEvent): boolean {
  return kind === 'shoot' || kind === 'throw';
}

/** The attack that a figure is about to make, or has just made. */
export function attackNear(scene: Scene, { part }: Pose): Timed<AttackEvent> | undefined {
  const index = lastBy(part.attacks, scene.time);
  const last = part.attacks[index];
  const next = part.attacks[index + 1];
  const nearest = last && (!next || scene.time - last.time < next.time - scene.time) ? last : next;
  return nearest && Math.abs(beatsSince(scene, nearest.time)) < IN_MIND_BEATS ? nearest : undefined;
}

/** A missile lands when the rules resolve it, so it leaves this many beats earlier. */
export function flightBeats(scene: Scene, { figure, target }: AttackEvent): number {
  const from = scene.poses[figure];
  const to = scene.poses[target];
  return from && to ? clamp(gapBetween(from, to) / MISSILE_HEXES_A_BEAT, 0.3, 0.95) : 0;
}
