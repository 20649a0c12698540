/** The small signs that say how a figure is going and faring. */
import { PLAIN } from '../art/picture.js';
import type { Pose } from '../motion/poses.js';
import type { Scene } from '../scene.js';
import { Puppet } from './puppet.js';

/** Gait as chevrons, one for a walk to four for a gallop, trailing the figure. */
export function drawChevrons(scene: Scene, poses: readonly Pose[]): void {
  for (const pose of poses) {
    if (pose.figure.at === null || pose.gait === 'halt' || pose.lying) continue;
    const puppet = new Puppet(scene, pose);
    puppet.alpha *= 0.85;
    puppet.put(`gait-${pose.gait}`, pose.figure.kind === 'horse' ? -1.4 : -0.58, 0, 0, 0.9, 0.9);
  }
}

export function drawConditions(
  { easel, size, zoom, time, reel, reducedMotion }: Scene,
  poses: readonly Pose[],
): void {
  const scale = Math.min(1.15 * size, 64 / zoom);
  for (const { figure, x, y, alpha } of poses) {
    const { vitality, condition, tags } = figure.summary;
    if (vitality !== 'able') continue;
    if (tags.includes('stunned'))
      easel.put(PLAIN.get('daze'), x, y, reducedMotion ? 0 : (3 * time) / reel.beat, size, size, alpha);
    if (condition >= 1) continue;
    // A mount's gauge hangs below its rider's.
    const below = y + 0.55 * size + (figure.kind === 'horse' ? 0.15 * scale : 0);
    easel.put(PLAIN.get('gauge'), x, below, 0, scale, scale, alpha);
    easel.put(
      PLAIN.get('gauge-fill'),
      x - 0.28 * scale,
      below,
      0,
      scale * Math.max(0.05, condition),
      scale,
      alpha,
    );
  }
}
