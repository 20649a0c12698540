import type { Battle } from '../../engine/battle.js';
import { stepAside } from '../../engine/effects.js';
import type { Figure, Horse } from '../../engine/state.js';
import { isReeling, reel, startAfresh } from './actions.js';
import { bash } from './bash.js';
import { land } from './damage.js';
import { overbalance, throwRider } from './falls.js';
import { hoofBlow } from './melee.js';
import type { Aftermath } from './sheet.js';
import type { Bodies } from './stopping.js';

/** This book's own sheets and wounds, as bashing and unseating see them. */
export const BODIES: Bodies<Aftermath> = {
  buildOf: ({ sheet }) => ({ strength: sheet.str, deftness: sheet.dft, mass: sheet.mass }),
  hoof: (battle, horse, victim) =>
    land(battle, [horse, victim], hoofBlow(horse), 'bash', () => `A hoof catches ${victim.name}`),
  fall: (battle, rider, by) =>
    throwRider(battle, rider, { by: by.id, cause: by.kind === 'horse' ? 'bash' : 'grapple' }),
  overbalance,
  floored: startAfresh,
  reel,
};

/** Any collision is a bash, ordered or not, unless the horse is still losing phases to its last. */
export function collide(battle: Battle<Aftermath>, horse: Horse<Aftermath>, other: Figure<Aftermath>): void {
  if (!isReeling(battle, horse)) return bash(battle, BODIES, horse, other);
  const passes = other.kind === 'person' && stepAside(battle, other, horse.facing);
  battle.say(
    horse,
    () =>
      `${horse.name}, still off its stride, ${passes ? 'blunders past' : 'stops short of'} ${other.name}.`,
  );
}
