import { d } from '../../dice/dice.js';
import type { Battle } from '../../engine/battle.js';
import { unhorse } from '../../engine/effects.js';
import { isActive, type FigureId, type Person } from '../../engine/state.js';
import { riddenSoFar } from './action-points.js';
import { dealDamage } from './damage.js';
import type { D10Damage } from './degrees.js';
import type { Blackbirds } from './sheet.js';
import { FALL } from './spooking.js';

/** Leaves a rider Prone, with the damage of the fall against their full threshold. */
export function throwRider(
  battle: Battle<Blackbirds>,
  rider: Person<Blackbirds>,
  { dice, adds }: D10Damage = FALL,
  by: FigureId | null = null,
): void {
  battle.amend(rider, { spent: rider.sheet.spent + riddenSoFar(battle, rider), floored: true });
  unhorse(battle, rider, 'prone');
  if (!isActive(rider)) return;
  const damage = { label: 'Falling damage', dice: d(dice, 10), adds };
  dealDamage(battle, [rider, rider], damage, { by, cause: 'fall' }, () => 'It is a hard landing');
}

export function fall(
  battle: Battle<Blackbirds>,
  rider: Person<Blackbirds>,
  cause: 'rider-down' | 'mount-down',
): void {
  const horse = battle.mountOf(rider);
  const how = cause === 'rider-down' ? 'topples from the saddle' : 'is thrown as the horse goes down';
  battle.say(rider, () => `${rider.name} ${how}.`, { caption: 'unhorsed' });
  throwRider(battle, rider, FALL, horse && !isActive(horse) ? (horse.lastHarm?.by ?? null) : null);
}
