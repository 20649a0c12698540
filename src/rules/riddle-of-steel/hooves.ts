import { land, rollBlow, type Blow } from './blow.js';
import { askDice, diceLeft } from './combat-pool.js';
import { defendOnly } from './defend.js';
import { isComingAt, lengthToward } from './fighter.js';
import { guardsAgainstHooves } from './guards.js';
import type { Fight, Figure, Horse, View } from './sheet.js';
import { HOOVES, reachCost } from './weapons.js';

const RIDERLESS_TN = 7;

export function hoofForce(st: number, charging: boolean): number {
  return st + (charging ? HOOVES.chargingDamage : HOOVES.damage);
}

/** Whose pool a horse attacks from. */
export function hoofPayer(view: View, horse: Horse): Figure {
  return (view.options['hoof-dice'] === 'rider' ? view.riderOf(horse) : null) ?? horse;
}

export function hoofCost(view: View, horse: Horse, target: Figure): number {
  return target.kind === 'person' ? reachCost(HOOVES.length, lengthToward(view, target, horse)) : 0;
}

export function hoofDice(view: View, horse: Horse, target: Figure): number {
  return diceLeft(view, hoofPayer(view, horse), target) - hoofCost(view, horse, target);
}

/** The horse's own attack: its Combat Pool, against its rider's Ride rating. */
export function attackWithHooves(
  battle: Fight,
  horse: Horse,
  target: Figure,
  kind: 'kick' | 'trample',
): void {
  const charge = kind === 'trample' && isComingAt(battle, horse, target);
  const atn = battle.riderOf(horse)?.sheet.ride ?? RIDERLESS_TN;
  const most = hoofDice(battle, horse, target);
  const dice = askDice(battle, horse, {
    id: 'hoof-dice',
    least: 1,
    most,
    usual: most,
    prompt: () => `How many dice does ${horse.name} attack ${target.name} with, at TN ${atn}?`,
  });
  battle.amend(horse, { acted: true, committed: horse.sheet.committed || charge });
  const blow: Blow = {
    kind,
    attacker: horse,
    target,
    dice,
    atn,
    reach: hoofCost(battle, horse, target),
    force: hoofForce(horse.sheet.st, charge),
    blunt: true,
    charge,
    cause: kind,
    tell: () =>
      kind === 'kick'
        ? `${horse.name} lashes out at ${target.name}`
        : `${horse.name} ${charge ? 'charges' : 'goes for'} ${target.name} with its hooves`,
  };
  const guarding = defendOnly(battle, blow, guardsAgainstHooves(battle, horse, target, kind));
  land(battle, blow, rollBlow(battle, blow, guarding, hoofPayer(battle, horse)), guarding);
}
