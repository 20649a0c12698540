import { weaponName, type Weapon } from '../../engine/words.js';
import type { Blow } from './blow.js';
import { askDice, diceLeft } from './combat-pool.js';
import { attackCost, attackDice, weaponOf, type Fighter } from './fighter.js';
import { forceInBout } from './force.js';
import { usualAttackDice, usualStance, usualTarget } from './instinct.js';
import type { Fight, Figure } from './sheet.js';
import { armOf, type Arm } from './weapons.js';

const VERBS: Record<Arm['blow'], string> = { cut: 'cuts at', thrust: 'thrusts at', blunt: 'swings at' };

export function throwsRed(battle: Fight, fighter: Fighter, other: Fighter): boolean {
  const { person, foe } = fighter;
  if (attackDice(battle, fighter, other) === 0) return false;
  if (fighter.charging) return true;
  const stance = battle.ask(person, {
    id: 'red-or-white',
    usual: usualStance(battle, fighter, other),
    pose: () => ({
      prompt: `${person.name} faces ${foe.name}${other.charging ? "'s charge" : ''}. Red or white?`,
      choices: [
        { value: 'red', label: 'Red: attack, with no defence if both do' },
        { value: 'white', label: 'White: defend' },
      ],
    }),
  });
  return stance === 'red';
}

function targetOf(battle: Fight, fighter: Fighter): Figure {
  const { person, foe } = fighter;
  const horse = battle.mountOf(foe);
  if (!horse || fighter.screened) return foe;
  if (fighter.target) return fighter.target;
  const answer = battle.ask(person, {
    id: 'rider-or-horse',
    usual: usualTarget(battle, fighter),
    pose: () => ({
      prompt: `Does ${person.name} strike at the rider or the horse?`,
      choices: [
        { value: 'rider', label: foe.name },
        { value: 'horse', label: horse.name },
      ],
    }),
  });
  fighter.target = answer === 'horse' ? horse : foe;
  return fighter.target;
}

/** A fighter's attack, with its target and dice chosen. Null if there is none. `allIn` if there is nothing to keep dice for. */
export function declare(
  battle: Fight,
  fighter: Fighter,
  other: Fighter,
  allIn: boolean,
  least = 1,
): Blow | null {
  const most = attackDice(battle, fighter, other);
  if (most === 0) return null;
  const { person, foe, charging, set } = fighter;
  const target = targetOf(battle, fighter);
  const weapon = weaponOf(fighter);
  const { atn } = armOf(weapon);
  const dice = askDice(battle, person, {
    id: 'attack-dice',
    least,
    most,
    usual: usualAttackDice(battle, fighter, target, most, allIn || diceLeft(battle, foe, person) === 0),
    prompt: () => `How many dice does ${person.name} attack ${target.name} with, at TN ${atn}?`,
  });
  if (dice === 0) return null;
  const reach = attackCost(battle, fighter, other);
  const force = forceInBout(battle, fighter);
  return weaponBlow(weapon, { attacker: person, target, dice, reach, force, charge: charging }, set);
}

/** A blow with a weapon, or a grab with none. */
export function weaponBlow(
  weapon: Weapon | null,
  {
    attacker,
    target,
    dice,
    reach,
    force,
    charge,
  }: Pick<Blow, 'attacker' | 'target' | 'dice' | 'reach' | 'force' | 'charge'>,
  set = false,
): Blow {
  const { atn, blow } = armOf(weapon);
  const tell = (): string => {
    if (!weapon) return `${attacker.name} grabs at ${target.name}`;
    const verb = charge ? 'charges' : VERBS[blow];
    return `${attacker.name} ${verb} ${target.name} with the ${set ? 'set ' : ''}${weaponName(weapon)}`;
  };
  const kind = weapon ? 'strike' : 'unseat';
  return {
    kind,
    attacker,
    target,
    dice,
    atn,
    reach,
    force,
    blunt: blow === 'blunt',
    charge,
    cause: weapon ?? 'grapple',
    tell,
  };
}
