/** What moving figures leave behind them: tracks, dust and spray. */
import type { Terrain } from '../../engine/words.js';
import { fromPixel } from '../../hex/pixel.js';
import { PLAIN } from '../art/picture.js';
import { ease, holds, lastBy, mix, scatter, widened } from '../maths.js';
import type { Pose } from '../motion/poses.js';
import { beatsSince, type Scene } from '../scene.js';

// Shared among the horses in view, so that a great charge costs no more to draw than a small one.
const MOST_PRINTS = 320;
const MOST_PUFFS = 160;
const LONGEST_TRACK = 70;
const DUST_BEATS = 1.5;

const DUSTINESS: Record<Terrain, number> = {
  grass: 0.62,
  road: 1,
  mud: 0.2,
  water: 0,
  woods: 0.3,
  fence: 0.62,
  wall: 0,
};

export function drawTracks(scene: Scene, horses: readonly Pose[]): void {
  const { easel, ground, size } = scene;
  const count = Math.min(LONGEST_TRACK, Math.floor(MOST_PRINTS / horses.length));
  const near = widened(scene.view, 1);
  const picture = PLAIN.get('hoofprints');
  for (const { part } of horses) {
    const { waypoints } = part.route;
    const newest = lastBy(waypoints, scene.time) - 1;
    for (let age = 0; age < count; age++) {
      const print = waypoints[newest - age];
      if (!print?.flowing || !holds(near, print)) continue;
      const terrain = ground.terrainAt(fromPixel(print.to));
      if (terrain === 'water') continue;
      const alpha = (terrain === 'mud' ? 1 : 0.7) * ease((2 * (count - age)) / count);
      easel.put(picture, print.x, print.y, print.heading, 0.95, size, alpha);
    }
  }
}

export function drawDust(scene: Scene, horses: readonly Pose[]): void {
  if (scene.reducedMotion) return;
  const { easel, ground, size } = scene;
  const count = Math.floor(MOST_PUFFS / horses.length);
  for (const { part, figure } of horses) {
    const { waypoints } = part.route;
    const newest = lastBy(waypoints, scene.time);
    for (let index = newest; index > newest - count; index--) {
      const puff = waypoints[index];
      const age = puff ? beatsSince(scene, puff.time + puff.after) / DUST_BEATS : 1;
      if (!puff || age >= 1) break;
      if (age < 0 || puff.passage !== 'step') continue;
      const terrain = ground.terrainAt(fromPixel(puff.to));
      const fade = ease(age * 12) * (1 - age) ** 1.5 * ease((2 * (index - newest + count)) / count);
      if (terrain === 'water') {
        const ring = size * mix(0.6, 1.7, age);
        easel.put(PLAIN.get('splash'), puff.x, puff.y, index, ring, ring, fade);
        continue;
      }
      // The stride lengthens with the gait, from nothing raised at a walk to a cloud at the gallop.
      const speed = ease((puff.stride - 1.8) / 3.4);
      const spread =
        size * mix(0.55, 1.1 + 1.1 * speed, Math.sqrt(age)) * mix(0.8, 1.2, scatter(index, figure.id));
      const x = puff.x + age * size * (scatter(index, figure.id, 1) - 0.3);
      const y = puff.y + age * size * (scatter(index, figure.id, 2) - 0.7);
      if (speed > 0)
        easel.put(PLAIN.get('dust'), x, y, index, spread, spread, fade * speed * DUSTINESS[terrain]);
    }
  }
}
