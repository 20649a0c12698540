/** What a sensible player does with each choice in a bout. None of this is a rule. */
import type { Blow } from './blow.js';
import { diceLeft } from './combat-pool.js';
import { expectedHarm } from './expected-harm.js';
import { attackDice, weaponOf, type Fighter } from './fighter.js';
import { forceInBout } from './force.js';
import { givesGround, guardsAgainstBlow, usualGuard, type Guard } from './guards.js';
import type { Figure, View } from './sheet.js';
import { armOf } from './weapons.js';
import { edgeOf } from './wound-table.js';

const OPENING_SHARE = 0.6;
/** At this edge or worse, only a whole pool is likely to get through the armour. */
const WELL_ARMOURED = -2;
/** At this edge any hit is a grave wound or worse, so no dice are kept for later. */
const DEADLY = 3;
/** Rounds of fencing after which a fighter will take an even trade of blows. */
const PATIENCE = 3;
const EVEN_ENOUGH = 0.15;
/** What losing the saddle is worth beside losing the fight. */
export const SADDLE_SHARE = 0.6;
/** A grab's chance to unseat grows with its margin much as the harm of a blow with this edge does. */
export const GRAB_EDGE = 1;

export function usualTarget(view: View, { person, foe }: Fighter): 'rider' | 'horse' {
  const wantsHorse = person.order.intents.some(
    (intent) =>
      intent.kind === 'strike' && (intent.prefer === 'mount' || intent.target === view.moverOf(foe).id),
  );
  return wantsHorse ? 'horse' : 'rider';
}

export function usualAttackDice(
  view: View,
  fighter: Fighter,
  target: Figure,
  most: number,
  allIn: boolean,
): number {
  const budget = Math.max(1, most - fighter.reserve);
  const armoured = edgeOf(forceInBout(view, fighter), target.sheet) <= WELL_ARMOURED;
  return allIn || armoured || fighter.charging ? budget : Math.ceil(budget * OPENING_SHARE);
}

/** Enough dice to expect to win while keeping some for a riposte, or all that can be spared in the last exchange. */
export function usualDefenceDice(
  fighter: Fighter,
  blow: Blow,
  guard: Guard,
  most: number,
  last: boolean,
): number {
  if (edgeOf(blow.force, fighter.person.sheet) >= DEADLY) return Math.min(most, 2 * blow.dice);
  const budget = Math.max(1, most - fighter.reserve);
  const chance = (tn: number): number => Math.max(1, 11 - tn) / 10;
  if (last) return budget;
  const enough = Math.ceil((blow.dice * chance(blow.atn) + 1) / chance(guard.tn));
  return Math.min(budget, enough, Math.max(blow.dice, Math.ceil(budget * OPENING_SHARE)));
}

function harmBy(view: View, fighter: Fighter, dice: number, guardDice = 0, dtn = 0): number {
  const { atn } = armOf(weaponOf(fighter));
  if (fighter.grabs) return SADDLE_SHARE * expectedHarm(dice, atn, GRAB_EDGE, guardDice, dtn);
  return expectedHarm(dice, atn, edgeOf(forceInBout(view, fighter), fighter.foe.sheet), guardDice, dtn);
}

/** Whether trading unopposed blows beats defending against `dice`. `first` is the chance of landing first. */
export function prefersToTrade(
  view: View,
  fighter: Fighter,
  other: Fighter,
  dice: number,
  first: number,
): boolean {
  const { person, foe } = fighter;
  if (givesGround(person)) return false;
  const gain = harmBy(view, fighter, attackDice(view, fighter, other) - fighter.reserve);
  const loss = harmBy(view, other, dice);
  const { tn } = usualGuard(guardsAgainstBlow(view, person, foe, true), false);
  const guarded = harmBy(view, other, dice, diceLeft(view, person, foe) - fighter.reserve, tn);
  const traded = gain * (1 - (1 - first) * loss) - loss * (1 - first * gain);
  const impatience = fighter.rounds >= PATIENCE ? EVEN_ENOUGH : -EVEN_ENOUGH;
  return gain > 0 && traded + guarded + impatience > 0;
}

/** Whoever opens the bout attacks. The other waits, unless the foe is charging and so cannot defend. */
export function usualStance(view: View, fighter: Fighter, other: Fighter): 'red' | 'white' {
  if (fighter.opens) return 'red';
  const dice = attackDice(view, other, fighter);
  if (dice === 0) return 'red';
  return other.charging && prefersToTrade(view, fighter, other, dice, 0.5) ? 'red' : 'white';
}
