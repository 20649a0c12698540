import type { Horse } from '../../engine/state.js';

/** A blunted lance snaps before it can deal more than this. */
export const BLUNT_LANCE_SNAPS_ABOVE = 15;

/** The d6s that a charge puts behind a point, before the weapon's own bonus. It may be none. */
export function lanceDice(mountStrength: number, yardsASecond: number): number {
  return Math.floor((mountStrength * yardsASecond) / 100);
}

export function canCouch(mount: Pick<Horse, 'saddle' | 'stirrups'>): boolean {
  return mount.saddle && mount.stirrups;
}
