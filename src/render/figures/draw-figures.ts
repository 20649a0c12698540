import { fromPixel, toPixel } from '../../hex/pixel.js';
import { PLAIN } from '../art/picture.js';
import { clamp, ease, holds, mix, scatter, TURN, widened } from '../maths.js';
import type { Pose } from '../motion/poses.js';
import type { Scene } from '../scene.js';
import { BUILDS, costumeOf } from './costumes.js';
import { drawHorse } from './horse.js';
import { drawPerson } from './person.js';
import { Puppet } from './puppet.js';

/** No piece of a figure lies further than this from its middle, at life size. */
const LONGEST_PIECE = 2.6;

export function posesInView(scene: Scene): Pose[] {
  const near = widened(scene.view, LONGEST_PIECE * scene.size);
  return scene.poses.filter((pose) => pose.alpha > 0 && holds(near, pose));
}

/** The canopy opens over anyone in the woods, who would otherwise seem to stand on the treetops. */
export function drawGlades({ easel, reel, size }: Scene, poses: readonly Pose[]): void {
  for (const pose of poses) {
    const { figure, x, y, angle, alpha } = pose;
    if (!figure.at || reel.ground.terrainAt(fromPixel(pose)) !== 'woods') continue;
    easel.put(
      PLAIN.get('glade'),
      x,
      y,
      angle,
      size * (figure.kind === 'horse' ? 1.9 : 1.15),
      size * 1.15,
      alpha,
    );
  }
}

/** Bodies and dropped weapons, which everything else passes over. */
export function drawFallen(scene: Scene, poses: readonly Pose[]): void {
  const lying = poses.filter((pose) => pose.lying && pose.tumble === 1);
  for (const { figure, x, y, sinceChange } of lying) {
    if (figure.summary.vitality === 'able') continue;
    const spread = scene.size * (figure.kind === 'horse' ? 1.1 : 0.8) * mix(0.3, 1, ease(sinceChange / 2));
    scene.easel.put(PLAIN.get('stain'), x + 0.2, y + 0.15, figure.id, spread, spread, 1);
  }
  for (const { figure } of scene.poses) {
    if (figure.kind === 'horse') continue;
    figure.kit.dropped.forEach(({ weapon, at }, index) => {
      const { x, y } = toPixel(at);
      const angle = TURN * scatter(figure.id, index);
      const size = 0.85 * scene.size;
      scene.easel.put(
        costumeOf(figure).get(weapon),
        x - 0.3 * Math.cos(angle),
        y - 0.3 * Math.sin(angle),
        angle,
        size,
        size,
        0.9,
      );
    });
  }
  for (const pose of lying) if (pose.figure.kind === 'horse') drawBody(scene, pose);
  for (const pose of lying) if (pose.figure.kind === 'person') drawBody(scene, pose);
}

export function drawStanding(scene: Scene, poses: readonly Pose[]): void {
  const standing = poses.filter((pose) => !pose.lying);
  for (const pose of standing) if (pose.figure.at !== null) drawFooting(scene, pose);
  for (const pose of standing) if (pose.figure.kind === 'horse') drawHorse(scene, pose, pose.figure);
  for (const pose of standing)
    if (pose.figure.kind === 'person' && pose.figure.at) drawPerson(scene, pose, pose.figure);
  for (const pose of standing)
    if (pose.figure.kind === 'person' && !pose.figure.at) drawPerson(scene, pose, pose.figure);
  for (const pose of poses) if (pose.lying && pose.tumble < 1) drawBody(scene, pose);
}

/** A shadow; and from far off, where a surcoat is a few pixels, a patch of the side's colour. */
function drawFooting({ easel, size, zoom }: Scene, { figure, x, y, angle, alpha, leap }: Pose): void {
  const [along, across] = figure.kind === 'horse' ? [2.1, 0.9] : [0.85, 0.85];
  const far = clamp((11 - zoom) / 4);
  if (far < 1)
    easel.put(
      PLAIN.get('shadow'),
      x + (0.12 + 0.5 * leap) * size,
      y + (0.15 + 0.6 * leap) * size,
      angle,
      along * size,
      across * size,
      alpha,
    );
  if (far > 0 && (figure.kind === 'person' || figure.rider !== null))
    easel.put(costumeOf(figure).get('base'), x, y, angle, along * size, 1.15 * across * size, far * alpha);
}

function drawBody(scene: Scene, pose: Pose): void {
  const { figure, tumble } = pose;
  const puppet = new Puppet(scene, pose);
  const side = scatter(figure.id, 0, 1) < 0.5 ? -1 : 1;
  if (figure.kind === 'horse') {
    const { length } = BUILDS[figure.type];
    puppet.turn(0.4 * side * ease(pose.sinceChange / 0.4));
    return puppet.put('horse-fallen', 0, 0, 0, 0.95 * length, 0.95 * length * side);
  }
  const flight = scene.reducedMotion ? 0 : 1 - tumble;
  puppet.size *= 0.95 + 0.35 * Math.sin(flight * Math.PI);
  puppet.turn(Math.PI + side * (scatter(figure.id, 0, 2) - 4 * flight ** 2));
  const { held } = figure.kit;
  if (held) puppet.put(held, -0.1, 0.45 * side, 0.35 * side, 0.9, 0.9);
  if (figure.shield) puppet.put('shield', 0.12, -0.45 * side, -side);
  puppet.put('person-fallen', 0, 0, 0, 1, side);
}
