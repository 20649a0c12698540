import type { Person } from '../../engine/state.js';
import { isBow, type Weapon } from '../../engine/words.js';

export type Hands = 0 | 1 | 2;

export function needsBothHands(weapon: Weapon | null): boolean {
  return isBow(weapon) || weapon === 'pike';
}

/** The hands that weapon and shield leave free for the reins. */
export function handsOnReins(rider: Pick<Person, 'kit' | 'shield'>, shieldHandIsFree = false): Hands {
  const { held } = rider.kit;
  if (needsBothHands(held)) return 0;
  const shieldHand = rider.shield && !shieldHandIsFree ? 0 : 1;
  return (shieldHand + (held === null ? 1 : 0)) as Hands;
}

export const REINS = [
  { label: 'No hands on the reins', penalty: -3 },
  { label: 'One hand on the reins', penalty: -1 },
  { label: 'Both hands on the reins', penalty: 0 },
] as const;
