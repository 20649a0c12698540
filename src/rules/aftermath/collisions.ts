import { stepAside } from '../../engine/effects.js';
import { isReeling } from './actions.js';
import { bash } from './bash.js';
import { BODIES } from './bodies.js';
import type { Fight, Figure, Horse } from './sheet.js';

/** Any collision is a bash, ordered or not, unless the horse is still losing phases to its last. */
export function collide(battle: Fight, horse: Horse, other: Figure): void {
  if (!isReeling(battle, horse)) return bash(battle, BODIES, horse, other);
  const passes = other.kind === 'person' && stepAside(battle, other, horse.facing);
  battle.say(
    horse,
    () =>
      `${horse.name}, still off its stride, ${passes ? 'blunders past' : 'stops short of'} ${other.name}.`,
  );
}
