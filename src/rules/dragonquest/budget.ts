import type { Act } from '../../engine/rulebook.js';
import { gaitRank, type Gait } from '../../engine/words.js';
import { hexesBeforeActing } from './charge.js';
import { isEngaged } from './engagement.js';
import { isHangingOn } from './required-rolls.js';
import { agOf, tmrOf, type Figure, type View } from './sheet.js';
import { ARMS } from './weapons.js';
import { rankInHand } from './wielding.js';

const ENGAGED_FIRST = 100;
const EVADERS_FIRST = 10_000;

export function hasTime(view: View, actor: Figure, kind: Act['kind']): boolean {
  const { round } = view.state;
  if (actor.sheet.actedIn >= round || actor.sheet.stunned) return false;
  if (actor.kind === 'horse') {
    const rider = view.riderOf(actor);
    return !rider || !(rider.sheet.stunned || isHangingOn(view, rider));
  }
  if (actor.sheet.hurriedIn === round && kind !== 'shoot') return false;
  if (actor.mount !== null) return true;
  const { held } = actor.kit;
  const { moved } = actor.stride;
  return moved <= 1 || moved <= hexesBeforeActing(actor, kind === 'strike' && held ? ARMS[held] : null);
}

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

/** Those in melee go first, by AG + PC + Rank. The rest go by PC and a d10, which the pulse's lot supplies. */
export function initiative(view: View, figure: Figure, against: Figure | null): number {
  if (figure.kind === 'horse') return ENGAGED_FIRST + agOf(figure);
  // Ruling: evading covers the whole pulse, or it would be no use against a quicker foe.
  if (!against && figure.order.intents[0]?.kind === 'evade') return EVADERS_FIRST;
  const inReach = against && view.distance(figure, against) <= view.book.reach(view, figure, figure.kit.held);
  if (inReach || isEngaged(view, figure))
    return ENGAGED_FIRST + agOf(figure) + figure.sheet.pc + rankInHand(figure);
  return figure.sheet.pc + 1 + Math.floor(10 * view.lotOf(figure));
}
