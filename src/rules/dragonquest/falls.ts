import { d } from '../../dice/dice.js';
import { dropWeapon, unhorse } from '../../engine/effects.js';
import { isActive, type Harm } from '../../engine/state.js';
import { gaitRank, weaponName, type Gait } from '../../engine/words.js';
import { check } from './checks.js';
import { rollTrodden } from './grievous.js';
import type { Failure } from './levels.js';
import { mdOf, type Fight, type Figure, type Person, type View } from './sheet.js';
import { rollDamage, suffer } from './wounds.js';

/** The multiple of DEX that lands a falling rider upright. */
const UPRIGHT: Record<Failure, number> = { failure: 4, 'absolute-failure': 2, blunder: 0 };
const FALL: Harm = { by: null, cause: 'fall' };

/** Ruling: the d4s that speed adds to a fall. */
export function speedDice(view: View, gait: Gait): number {
  return view.options['speed-hurts'] ? Math.max(0, gaitRank(gait) - 1) : 0;
}

/** Takes a rider out of the saddle as that level of the Horsemanship table does. `how` follows the rider's name. */
export function fallOff(battle: Fight, rider: Person, level: Failure, how = 'falls from the saddle'): void {
  const horse = battle.mountOf(rider);
  if (!horse) return;
  const { held } = rider.kit;
  const awake = isActive(rider);
  const upright =
    awake && level !== 'blunder' && check(battle, rider, 'Land on feet', UPRIGHT[level] * mdOf(rider));
  const dice = (upright && level === 'failure' ? 0 : 1) + speedDice(battle, horse.gait);
  unhorse(battle, rider, upright ? 'on-feet' : 'prone');
  dropWeapon(battle, rider);
  battle.say(
    rider,
    () =>
      `${rider.name} ${how}${awake && held ? `, losing the ${weaponName(held)}` : ''}${upright ? ', but lands upright' : ''}.`,
    { caption: 'unhorsed' },
  );
  if (rider.summary.vitality !== 'dead') hitTheGround(battle, rider, dice);
  if (level !== 'blunder' || !isActive(rider)) return;

  if (check(battle, rider, 'Luck', 2 * rider.sheet.luck))
    return battle.say(rider, () => `The hooves of ${horse.name} just miss ${rider.name}.`);
  battle.say(rider, () => `${horse.name} treads on ${rider.name}.`);
  rollTrodden(battle, rider, FALL);
}

/** That many d4s, which armour does not stop. */
export function hitTheGround(battle: Fight, figure: Figure, dice: number, harm = FALL): void {
  if (dice === 0) return;
  const through = 'fatigue';
  const points = rollDamage(battle, figure, figure, {
    label: 'Fall damage',
    dice: d(dice, 4),
    adds: [],
    through,
  });
  suffer(battle, figure, { points, through, harm, tell: () => `${figure.name} hits the ground` });
}

export function fall(battle: Fight, rider: Person, cause: 'rider-down' | 'mount-down'): void {
  const how = cause === 'rider-down' ? 'topples from the saddle' : 'is thrown as the horse goes down';
  fallOff(battle, rider, 'absolute-failure', how);
}
