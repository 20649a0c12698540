import { isActive, type BookTypes, type Figure } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';

/** Whether an attack that missed by this much strays to the other of rider and mount. */
export function isNearMiss(missedBy: number, margin = 1): boolean {
  return missedBy >= 1 && missedBy <= margin;
}

/** Whom a near miss would strike: the target's mount or rider, if it has one still in the fight. */
export function nearMissVictim<B extends BookTypes>(
  view: BattleView<B>,
  target: Figure<B>,
): Figure<B> | null {
  const partner = view.partnerOf(target);
  return partner && isActive(partner) ? partner : null;
}
