/** The marks of play that go with a figure. */
import { labelOf } from '../art/label.js';
import { PLAIN } from '../art/picture.js';
import type { Labeller } from '../effects/labeller.js';
import type { Overlay } from '../field-view.js';
import type { Pose } from '../motion/poses.js';
import type { Scene } from '../scene.js';

function drawRing({ easel, size }: Scene, name: string, pose: Pose, wide: boolean, alpha: number): void {
  const spread = size * (wide ? 2.1 : 1.15);
  easel.put(PLAIN.get(name), pose.x, pose.y, 0, spread, spread, alpha * pose.alpha);
}

export function drawRings(scene: Scene, { selected = [] }: Overlay): void {
  for (const id of selected) {
    const pose = scene.poses[id];
    if (pose) drawRing(scene, 'selection', pose, pose.figure.kind === 'horse' || pose.figure.at === null, 1);
  }
}

/** A rider's mark is small and a mount's is wide, so that the two can be told apart. */
export function drawTargets(scene: Scene, { targets = [] }: Overlay, labeller: Labeller): void {
  for (const { figure, chosen, label } of targets) {
    const pose = scene.poses[figure];
    if (!pose) continue;
    drawRing(scene, 'target', pose, pose.figure.kind === 'horse', chosen ? 1 : 0.65);
    if (label) labeller.put(labelOf(label), pose);
  }
}
