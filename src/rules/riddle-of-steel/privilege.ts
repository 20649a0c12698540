import { PHASES, type BookTypes, type Figure, type Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank, type Weapon } from '../../engine/words.js';
import { armOf } from './weapons.js';

export const CHARGE_YARDS = 10;
const VERY_LONG = 5;

export interface Meeting {
  chargerWeapon: Weapon | null;
  /** What the defender holds toward the charger: see `weaponToward`. */
  defenderWeapon: Weapon | null;
  defenderSet: boolean;
}

export interface Privilege {
  privileged: 'charger' | 'defender' | 'none';
  /** Whether a defender on foot in front must fight the rider before striking the horse. */
  horseScreened: boolean;
}

/** A long spear, lance or pike. */
export function isVeryLong(weapon: Weapon | null): boolean {
  return armOf(weapon).length >= VERY_LONG;
}

/** Who strikes first, unanswered, when a rider charges. With `oneBand` off, a lance or pike outreaches a long spear. */
export function privilege(
  { chargerWeapon, defenderWeapon, defenderSet }: Meeting,
  oneBand = true,
): Privilege {
  if (outreaches(chargerWeapon, defenderWeapon, oneBand))
    return { privileged: 'charger', horseScreened: true };
  const prepared = defenderSet && outreaches(defenderWeapon, chargerWeapon, oneBand);
  return { privileged: prepared ? 'defender' : 'none', horseScreened: false };
}

/** Whether a weapon has the superior length that a privileged attack needs. */
export function outreaches(weapon: Weapon | null, other: Weapon | null, oneBand = true): boolean {
  if (!isVeryLong(weapon)) return false;
  return oneBand ? !isVeryLong(other) : armOf(weapon).length > armOf(other).length;
}

/** The weapon in hand, if its owner is upright and has the foe to the front. */
export function weaponToward<B extends BookTypes>(
  view: BattleView<B>,
  person: Person<B>,
  foe: Figure<B>,
): Weapon | null {
  return person.posture === 'standing' && Math.abs(view.bearing(person, foe)) <= 1 ? person.kit.held : null;
}

/** Whether a very long weapon has stood set for a whole round, and points at the foe. */
export function isSetAgainst<B extends BookTypes>(
  view: BattleView<B>,
  person: Person<B>,
  foe: Figure<B>,
): boolean {
  const since = person.kit.bracedSince;
  return since !== null && view.tick - since >= PHASES && isVeryLong(weaponToward(view, person, foe));
}

/** Whether a rider or horse comes at a foe at a canter or faster, after `run` hexes straight. */
export function isAtTheCharge<B extends BookTypes>(
  view: BattleView<B>,
  charger: Figure<B>,
  foe: Figure<B>,
  run: number,
): boolean {
  const { gait, stride } = view.moverOf(charger);
  return gaitRank(gait) >= 3 && stride.straight >= run && Math.abs(view.bearing(charger, foe)) <= 1;
}

/** `privilege` as the two figures stand, given that the rider is charging. Only a foe on foot straight ahead is screened off. */
export function privilegeBetween<B extends BookTypes>(
  view: BattleView<B>,
  charger: Person<B>,
  defender: Person<B>,
  oneBand = true,
): Privilege {
  const { privileged, horseScreened } = privilege(
    {
      chargerWeapon: charger.kit.held,
      defenderWeapon: weaponToward(view, defender, charger),
      defenderSet: isSetAgainst(view, defender, charger),
    },
    oneBand,
  );
  const inFront = defender.mount === null && view.bearing(charger, defender) === 0;
  return { privileged, horseScreened: horseScreened && inFront };
}
