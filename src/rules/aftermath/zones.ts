import type { Figure, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { isMeleeWeapon } from '../../engine/words.js';
import { bearing } from '../../hex/facing.js';
import { distance, type Hex } from '../../hex/hex.js';
import { ARMS, LENGTHS } from './equipment.js';
import type { Aftermath } from './sheet.js';

const WIDEST_ZONE = LENGTHS['extra-long'].zone;

/** Whether a hex lies in front of someone who is upright, armed and still fighting, within their weapon's zone. */
export function inZone(view: BattleView<Aftermath>, holder: Person<Aftermath>, hex: Hex): boolean {
  const { held } = holder.kit;
  const at = view.hexOf(holder);
  if (!isMeleeWeapon(held) || distance(at, hex) > LENGTHS[ARMS[held].length].zone) return false;
  if (holder.posture === 'prone' || holder.order.rout) return false;
  return Math.abs(bearing(at, view.facingOf(holder), hex)) <= 1 && view.ground.inSight(at, hex);
}

export function isEngaged(view: BattleView<Aftermath>, figure: Figure<Aftermath>): boolean {
  return view.foesWithin(figure, WIDEST_ZONE).some((foe) => inZone(view, foe, view.hexOf(figure)));
}
