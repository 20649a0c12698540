import { gaitRank, type Gait } from '../../engine/words.js';
import { hexesBeforeActing } from './charge.js';
import { tmrOf, type Figure, type View } from './sheet.js';

export function pace(_view: View, mover: Figure, gait: Gait): number {
  return tmrOf(mover) * gaitRank(gait);
}

/** Someone on foot who has acted may walk what is left of half their TMR, or one hex if they evaded while engaged. */
export function topGait(view: View, mover: Figure): Gait {
  const { round } = view.state;
  const { stunned, stoppedIn, actedIn } = mover.sheet;
  if (stunned || stoppedIn >= round) return 'halt';
  if (mover.kind === 'horse') return 'gallop';
  if (actedIn < round) return 'trot';
  const hexes = mover.sheet.pinnedIn === round ? 1 : hexesBeforeActing(mover, null);
  return mover.stride.moved < hexes ? 'walk' : 'halt';
}
