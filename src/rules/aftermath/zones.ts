import { isMeleeWeapon } from '../../engine/words.js';
import { bearing } from '../../hex/facing.js';
import { distance, type Hex } from '../../hex/hex.js';
import type { Figure, Person, View } from './sheet.js';
import { ARMS, LENGTHS } from './weapons.js';

const WIDEST_ZONE = LENGTHS['extra-long'].zone;

/** Whether a hex lies in front of someone who is upright, armed and still fighting, within their weapon's zone. */
export function inZone(view: View, holder: Person, hex: Hex): boolean {
  const { held } = holder.kit;
  const at = view.hexOf(holder);
  if (!isMeleeWeapon(held) || distance(at, hex) > LENGTHS[ARMS[held].length].zone) return false;
  if (holder.posture === 'prone' || holder.order.rout) return false;
  return Math.abs(bearing(at, view.facingOf(holder), hex)) <= 1 && view.ground.inSight(at, hex);
}

export function isEngaged(view: View, figure: Figure): boolean {
  return view.foesWithin(figure, WIDEST_ZONE).some((foe) => inZone(view, foe, view.hexOf(figure)));
}
