import type { Gait } from '../../engine/words.js';
import type { Figure } from './sheet.js';

/** Yards a round: a share of a horse's top speed, or Move for a person running. */
export function pace(mover: Figure, gait: Gait): number {
  if (gait === 'halt') return 0;
  if (mover.kind === 'person') return gait === 'walk' ? Math.ceil(mover.sheet.move / 2) : mover.sheet.move;
  const sixths = gait === 'walk' ? 1 : gait === 'trot' ? 2 : gait === 'canter' ? 4 : 6;
  return Math.round((mover.sheet.speed * sixths) / 6);
}
