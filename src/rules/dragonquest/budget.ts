import type { Act } from '../../engine/rulebook.js';
import { gaitRank, type Gait } from '../../engine/words.js';
import { hexesBeforeActing } from './charge.js';
import { isHangingOn } from './horsemanship.js';
import { agOf, tmrOf, type Fight, type Figure, type View } from './sheet.js';
import { ARMS } from './weapons.js';
import { rankInHand } from './wielding.js';

const ENGAGED_FIRST = 100;

/** Each figure has one action a pulse. */
export function spendAction(battle: Fight, figure: Figure): void {
  if (figure.sheet.actedIn < battle.state.round) battle.amend(figure, { actedIn: battle.state.round });
}

export function hasTime(view: View, actor: Figure, kind: Act['kind']): boolean {
  const { round } = view.state;
  if (actor.sheet.actedIn >= round || actor.sheet.stunned) return false;
  if (actor.kind === 'horse') return !view.riderOf(actor)?.sheet.stunned;
  if (actor.sheet.hurriedIn === round && kind !== 'shoot') return false;
  if (actor.mount !== null) return !isHangingOn(view, actor);
  const { held } = actor.kit;
  const { moved } = actor.stride;
  return moved <= 1 || moved <= hexesBeforeActing(actor, kind === 'strike' && held ? ARMS[held] : null);
}

export function pace(_view: View, mover: Figure, gait: Gait): number {
  return tmrOf(mover) * gaitRank(gait);
}

/** Someone on foot who has acted may walk what is left of half their TMR. */
export function topGait(view: View, mover: Figure): Gait {
  const { round } = view.state;
  const { stunned, stoppedIn, actedIn } = mover.sheet;
  if (stunned || stoppedIn >= round) return 'halt';
  if (mover.kind === 'horse') return 'gallop';
  if (actedIn < round) return 'trot';
  return mover.stride.moved < hexesBeforeActing(mover, null) ? 'walk' : 'halt';
}

/** Those in melee go first, by AG + PC + Rank. The rest go by PC and a d10, which the pulse's lot supplies. */
export function initiative(view: View, figure: Figure, against: Figure | null): number {
  if (figure.kind === 'horse') return ENGAGED_FIRST + agOf(figure);
  if (against && view.distance(figure, against) <= view.book.reach(view, figure, figure.kit.held))
    return ENGAGED_FIRST + agOf(figure) + figure.sheet.pc + rankInHand(figure);
  return figure.sheet.pc + 1 + Math.floor(10 * view.lotOf(figure));
}
