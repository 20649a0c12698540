import type { Weapon } from '../../engine/words.js';
import { isComingAt, type Fighter } from './fighter.js';
import { isVeryLong } from './privilege.js';
import type { View } from './sheet.js';
import { armOf } from './weapons.js';

const CHARGING_BONUS = 1;

/**
 * Strength plus the weapon's modifier. `horseSt` is the Strength of the horse whose charge drives the
 * blow, if one does: it replaces the wielder's behind a very long weapon, and adds 1 to any other.
 */
export function forceOf(weapon: Weapon | null, st: number, horseSt: number | null): number {
  const { damage } = armOf(weapon);
  if (horseSt === null) return st + damage;
  return damage + (isVeryLong(weapon) ? horseSt : st + CHARGING_BONUS);
}

/** A charger has the force of their own horse, and a set pike that of the horse that runs on to it. */
export function forceInBout(view: View, { person, foe, charging, set }: Fighter): number {
  const horse = charging
    ? view.mountOf(person)
    : set && isComingAt(view, foe, person)
      ? view.mountOf(foe)
      : null;
  return forceOf(person.kit.held, person.sheet.st, horse && horse.sheet.st);
}
