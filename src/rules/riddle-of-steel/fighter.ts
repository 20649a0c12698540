import { isMeleeWeapon, type Weapon } from '../../engine/words.js';
import { diceLeft } from './combat-pool.js';
import { diceForOthers } from './defend.js';
import {
  isAtTheCharge,
  isSetAgainst,
  isVeryLong,
  outreaches,
  privilegeBetween,
  weaponToward,
} from './privilege.js';
import type { Figure, Person, Standing, View } from './sheet.js';
import { armOf, reachCost } from './weapons.js';

/** What a fighter brings to the first exchange alone. */
interface Opening {
  /** Always red, and so unable to defend. */
  charging: boolean;
  privileged: boolean;
  /** Has a very long weapon set toward the foe. */
  set: boolean;
  /** Cannot get at the foe's horse. */
  screened: boolean;
}

/** One side of a bout, while its round is fought. */
export interface Fighter extends Opening, Omit<Standing, 'foe' | 'until'> {
  person: Person;
  foe: Person;
  /** Whose order opened the bout. */
  opens: boolean;
  grabs: boolean;
  /** The foe or the foe's horse, once chosen. */
  target: Figure | null;
  /** Dice that would usually be kept for other foes. */
  reserve: number;
}

export const NO_OPENING: Opening = { charging: false, privileged: false, set: false, screened: false };
const NO_STANDING = { hasInitiative: false, inside: false, ducked: false, justAttacked: false, rounds: 0 };

export function standingWith(person: Person, foe: Figure): Standing | undefined {
  for (const standing of person.sheet.bouts) if (standing.foe === foe.id) return standing;
  return undefined;
}

export function isComingAt(view: View, rider: Figure, foe: Figure): boolean {
  return isAtTheCharge(view, rider, foe, view.options['charge-yards']);
}

/** Whether a rider charges this foe, even if it is the foe's longer weapon that opens the bout. */
export function charges(view: View, rider: Person, foe: Figure): boolean {
  if (rider.sheet.acted || !isMeleeWeapon(rider.kit.held) || !isComingAt(view, rider, foe)) return false;
  return rider.order.intents.some(
    (intent) =>
      intent.kind === 'strike' &&
      (!rider.holdingBlow ||
        intent.target === null ||
        view.moverOf(view.figure(intent.target)) === view.moverOf(foe)),
  );
}

export function isScreenedFrom(view: View, person: Person, rider: Person): boolean {
  return (
    charges(view, rider, person) &&
    privilegeBetween(view, rider, person, view.options['one-band']).horseScreened
  );
}

export function hasPrivilege(view: View, person: Person, foe: Person): boolean {
  const oneBand = view.options['one-band'];
  if (charges(view, person, foe))
    return privilegeBetween(view, person, foe, oneBand).privileged === 'charger';
  return (
    isSetAgainst(view, person, foe) && outreaches(person.kit.held, weaponToward(view, foe, person), oneBand)
  );
}

export function fighterOf(view: View, person: Person, foe: Person): Fighter {
  const { hasInitiative, inside, ducked, justAttacked, rounds } = standingWith(person, foe) ?? NO_STANDING;
  return {
    person,
    foe,
    opens: false,
    grabs: false,
    target: null,
    reserve: diceForOthers(view, person, foe),
    charging: charges(view, person, foe),
    privileged: hasPrivilege(view, person, foe),
    set: isSetAgainst(view, person, foe),
    screened: isScreenedFrom(view, person, foe),
    hasInitiative,
    inside,
    ducked,
    justAttacked,
    rounds,
  };
}

/** Very long weapons, and anyone on foot, strike to the front; a rider's other weapons to any side but the rear. */
export function isInArc(view: View, person: Person, foe: Figure, weapon: Weapon | null): boolean {
  return Math.abs(view.bearing(person, foe)) <= (person.mount === null || isVeryLong(weapon) ? 1 : 2);
}

/** The length that stands between an attacker and this person: none, if the weapon points elsewhere. */
export function lengthToward(view: View, person: Person, attacker: Figure): number {
  return armOf(weaponToward(view, person, attacker)).length;
}

export function weaponOf({ person, grabs }: Fighter): Weapon | null {
  return grabs ? null : person.kit.held;
}

/** What the longer weapon pays, to attack or defend, while the shorter is inside it. */
export function crowdingCost(fighter: Fighter, other: Fighter): number {
  return other.inside ? reachCost(armOf(weaponOf(other)).length, armOf(weaponOf(fighter)).length) : 0;
}

export function attackCost(view: View, fighter: Fighter, other: Fighter): number {
  if (fighter.ducked || fighter.inside) return 0;
  const foeLength = other.grabs ? 1 : lengthToward(view, fighter.foe, fighter.person);
  return reachCost(armOf(weaponOf(fighter)).length, foeLength) + crowdingCost(fighter, other);
}

/** The most dice that a fighter could attack with now; 0 if no attack is possible. */
export function attackDice(view: View, fighter: Fighter, other: Fighter): number {
  const { person, foe, grabs } = fighter;
  const armed = grabs || (isMeleeWeapon(person.kit.held) && isInArc(view, person, foe, person.kit.held));
  if (!armed || person.kit.evading) return 0;
  return Math.max(0, diceLeft(view, person, foe) - attackCost(view, fighter, other));
}
