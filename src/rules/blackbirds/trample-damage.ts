import type { D10Damage, Success } from './degrees.js';

const TRAMPLE: Record<Success, { dice: number; prone: boolean }> = {
  success: { dice: 1, prone: false },
  'critical-success': { dice: 2, prone: true },
  'sublime-success': { dice: 3, prone: true },
};

/** What a trample does on a Ride test of that degree. It may be Dodged, never Parried. */
export function trampleDamage(brawnBonus: number, degree: Success): D10Damage & { prone: boolean } {
  const { dice, prone } = TRAMPLE[degree];
  return { dice, adds: brawnBonus, prone };
}
