import type { Rulebook } from '../../engine/rulebook.js';
import type { Gait, Weapon } from '../../engine/words.js';
import type { DragonQuest, Fight, Figure, Horse, Person, View } from './sheet.js';
import type { Terms } from './terms.js';

/** The points at which a rulebook built on these rules may add its own. */
export interface Additions {
  /** Added to every Horsemanship roll. */
  horsemanship(view: View, rider: Person, terms: Terms): number;
  /** Whether a shield that faces the attacker is kept from counting. */
  shieldIsBypassed(view: View, bearer: Person, attacker: Figure): boolean;
  /** The d6s added to a melee blow. `charge` is the gait of a mounted charge. */
  extraDice(
    view: View,
    attacker: Person,
    target: Figure,
    weapon: Weapon,
    charge: Gait | null,
    terms: Terms,
  ): number;
  /** Whether those dice take the place of a mounted charge's damage bonus. */
  replacesChargeBonus(view: View, weapon: Weapon): boolean;
  /** Whom an attack strikes instead, when it misses its target by so much. */
  strayVictim(view: View, target: Figure, missedBy: number): Figure | null;
  /** True if it has settled how a horse takes a hurt, in place of the rider's usual roll. `deep` is a loss of Endurance. */
  mountHurt(battle: Fight, horse: Horse, attacker: Figure, deep: boolean): boolean;
}

export const NO_ADDITIONS: Additions = {
  horsemanship: () => 0,
  shieldIsBypassed: () => false,
  extraDice: () => 0,
  replacesChargeBonus: () => false,
  strayVictim: () => null,
  mountHurt: () => false,
};

export interface DragonQuestBook<B extends DragonQuest = DragonQuest> extends Rulebook<B> {
  additions: Additions;
}

export function additionsOf(view: View): Additions {
  return (view.book as DragonQuestBook).additions;
}
