/**
 * Without a graphics card every sprite is dear, and a figure is about eight. So in a crowd, one that is only
 * standing or running is a single picture, shared with all who look the same.
 */
import { gaitRank } from '../../engine/words.js';
import { collage } from '../art/collage.js';
import type { Palette, Picture } from '../art/picture.js';
import type { Pose } from '../motion/poses.js';
import { remember } from '../remember.js';
import { beatsSince, type Scene } from '../scene.js';
import { attackNear } from './attacks.js';
import { costumeOf } from './costumes.js';
import { levelledOf } from './person.js';

const FRAMES_A_STRIDE = 4;
const BUSY_BEATS = 0.4;

const stamps = new Map<Palette, Map<string, Picture>>();

/** Draws a figure as `draw` would, from a stamp if it is doing nothing that needs its limbs. */
export function drawStamped(scene: Scene, pose: Pose, draw: (scene: Scene, pose: Pose) => void): void {
  const { figure } = pose;
  const gait = gaitRank(pose.gait) > gaitRank('trot') ? 'gallop' : 'trot';
  const attack = attackNear(scene, pose);
  const levelled = figure.kind === 'person' ? levelledOf(scene, pose, figure) : 0;
  const busy = attack && Math.abs(beatsSince(scene, attack.time)) < BUSY_BEATS;
  if (busy || pose.leap > 0 || pose.rear > 0 || !Number.isInteger(levelled)) return draw(scene, pose);

  const striding = Number(pose.striding > 0.5 && figure.at !== null && !scene.reducedMotion);
  const frame = striding * (Math.floor(pose.strides * FRAMES_A_STRIDE) % FRAMES_A_STRIDE);
  const looks =
    figure.kind === 'horse'
      ? `${figure.type} ${figure.saddle} ${figure.rider === null} ${striding && gait}`
      : `${figure.kit.held} ${figure.shield} ${figure.at === null} ${levelled}`;
  const shelf = remember(stamps, costumeOf(figure), () => new Map<string, Picture>());
  const stamp = remember(shelf, `${looks} ${striding} ${frame}`, () =>
    collage((easel) =>
      draw(
        { ...scene, easel, size: 1, poses: [] },
        {
          ...pose,
          gait,
          part: { ...pose.part, attacks: [], hits: [] },
          x: 0,
          y: 0,
          angle: 0,
          bend: 0,
          alpha: 1,
          pace: figure.kind === 'horse' ? striding * gaitRank(gait) : pose.pace,
          strides: frame / FRAMES_A_STRIDE,
          striding,
        },
      ),
    ),
  );
  scene.easel.put(stamp, pose.x, pose.y, pose.angle, scene.size, scene.size, pose.alpha);
}
