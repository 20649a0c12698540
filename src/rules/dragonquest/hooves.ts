import { pullUp, stepAside } from '../../engine/effects.js';
import type { Modifier } from '../../engine/rolls.js';
import { isActive } from '../../engine/state.js';
import { floor, spendAction } from './action.js';
import { check } from './checks.js';
import { hitTheGround, speedDice } from './falls.js';
import { landBlow } from './hits.js';
import { meleeRowOf, rollHorsemanship } from './horsemanship.js';
import { TRAMPLE } from './horses.js';
import { isFailure, type Level } from './levels.js';
import { againstTarget } from './melee-modifiers.js';
import { afterMelee } from './melee.js';
import { rollForRow } from './required-rolls.js';
import { agOf, type Fight, type Figure, type Horse, type Person } from './sheet.js';
import { isTelling, rollStrike, seatModifier } from './strike-chance.js';

export function kick(battle: Fight, horse: Horse, target: Figure): void {
  attackWithHooves(battle, horse, target, 'kick', { base: horse.sheet.kick, damage: horse.sheet.kickDamage });
}

export function collide(battle: Fight, horse: Horse, other: Figure, intent: 'bash' | 'trample' | null): void {
  if (other.kind === 'horse') return horsesCollide(battle, horse, other);
  if (intent === null) return runInto(battle, horse, other);
  attackWithHooves(battle, horse, other, 'trample', TRAMPLE);
  giveWay(battle, other, horse);
}

/** Whoever is still on their feet in a horse's path gets out of it, if there is room. */
export function giveWay(battle: Fight, person: Person, horse: Horse): void {
  if (isActive(person) && person.posture === 'standing') stepAside(battle, person, horse.facing);
}

/** A horse's attack is its own action, but asks of its rider the roll that a blow would. */
export function urge(battle: Fight, horse: Horse): Level {
  spendAction(battle, horse);
  const rider = battle.riderOf(horse);
  return rider
    ? rollForRow(battle, rider, horse, meleeRowOf(rider, horse), 'while urging the horse')
    : 'success';
}

function attackWithHooves(
  battle: Fight,
  horse: Horse,
  target: Figure,
  kind: 'kick' | 'trample',
  { base, damage }: typeof TRAMPLE,
): void {
  const level = urge(battle, horse);
  if (isFailure(level)) return;
  const modifiers: Modifier[] = [];
  againstTarget(battle, horse, target, modifiers);
  seatModifier(level, modifiers);
  const { result, victim } = rollStrike(battle, horse, target, { base, modifiers });
  battle.attack(horse, victim ?? target, { kind, result: victim ? 'hit' : 'miss' });
  if (victim) {
    landBlow(battle, horse, victim, {
      result,
      adds: [{ label: 'Hooves', value: damage, rule: 'dragonquest/horses' }],
      class: 'C',
      cause: kind,
      tell: () => `${horse.name} ${kind}s ${victim.name}${isTelling(result) ? ' squarely' : ''}`,
    });
  } else {
    battle.say(horse, () => `${horse.name} tries to ${kind} ${target.name} and misses.`, { caption: 'miss' });
  }
  afterMelee(battle, target);
}

/** Ruling: someone in a horse's way jumps clear on 3 × AG, or is bowled over as if by a fall at that gait. */
function runInto(battle: Fight, horse: Horse, person: Person): void {
  const dodges = !person.sheet.stunned && check(battle, person, 'Jump clear', 3 * agOf(person));
  if (dodges && stepAside(battle, person, horse.facing))
    return battle.say(person, () => `${person.name} jumps clear of ${horse.name}.`);
  floor(battle, person);
  hitTheGround(battle, person, 1 + speedDice(battle, horse.gait), {
    harm: { by: horse.id, cause: 'collision' },
    tell: () => `${horse.name} bowls ${person.name} over`,
    caption: 'bowled over',
  });
}

/** Ruling: both horses stop, and both riders roll. */
function horsesCollide(battle: Fight, horse: Horse, other: Horse): void {
  battle.say(horse, () => `${horse.name} crashes into ${other.name}.`, { caption: 'collision' });
  for (const each of [horse, other]) {
    const rider = battle.riderOf(each);
    if (rider) rollHorsemanship(battle, rider, each, 'in the collision');
    pullUp(battle, each);
  }
}
