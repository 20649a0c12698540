import type { Disturbance } from '../engine/setup.js';
import { fromOffset } from '../hex/hex.js';
import { toPixel } from '../hex/pixel.js';
import { labelOf } from './art/label.js';
import { drawBlows, drawSpentMissiles, drawThuds } from './effects/blows.js';
import { drawCaptions } from './effects/captions.js';
import { drawDisturbances } from './effects/disturbances.js';
import { Labeller } from './effects/labeller.js';
import { drawDust, drawTracks } from './effects/trails.js';
import type { Overlay } from './field-view.js';
import { drawChevrons, drawConditions } from './figures/badges.js';
import { drawFallen, drawGlades, drawStanding } from './figures/draw-figures.js';
import { drawRings, drawTargets } from './overlay/rings.js';
import { posesInView, type Scene } from './scene.js';

/** Everything that stands on the ground or flies over it, from the bottom up. */
export function drawScene(
  scene: Scene,
  disturbances: readonly Disturbance[],
  overlays: readonly Overlay[],
): void {
  const poses = posesInView(scene);
  const horses = poses.filter(({ figure }) => figure.kind === 'horse');
  const labeller = new Labeller(scene);
  drawGlades(scene, poses);
  drawTracks(scene, horses);
  drawSpentMissiles(scene);
  drawDisturbances(scene, disturbances);
  drawFallen(scene, poses);
  drawDust(scene, horses);
  drawThuds(scene, poses);
  drawChevrons(scene, poses);
  for (const overlay of overlays) drawRings(scene, overlay);
  drawStanding(scene, poses);
  drawConditions(scene, poses);
  drawBlows(scene);
  for (const overlay of overlays) drawTargets(scene, overlay, labeller);
  drawCaptions(scene, labeller);
  for (const { name, at } of disturbances) {
    const { x, y } = toPixel(fromOffset(at));
    labeller.put(labelOf(name.charAt(0).toUpperCase() + name.slice(1)), { x, y: y - 0.8 * scene.size });
  }
}
