import type { Armour } from '../../engine/words.js';

export const ARMOUR: Record<Armour, { av: number; penalty: number }> = {
  none: { av: 0, penalty: 0 },
  padded: { av: 1, penalty: 0 },
  leather: { av: 2, penalty: 0 },
  mail: { av: 4, penalty: 1 },
  plate: { av: 5, penalty: 2 },
};

/** Smallest first: a sheet's `shieldSize` counts from 1. */
export const SHIELD_SIZES = ['hand', 'small', 'medium', 'large'] as const;
export type Shield = (typeof SHIELD_SIZES)[number];

export const SHIELDS: Record<Shield, { dtn: number; missileDtn: number; penalty: number }> = {
  hand: { dtn: 7, missileDtn: 9, penalty: 0 },
  small: { dtn: 6, missileDtn: 8, penalty: 0 },
  medium: { dtn: 5, missileDtn: 7, penalty: 0.5 },
  large: { dtn: 5, missileDtn: 6, penalty: 0.5 },
};

/** The dice that armour and shield cost. `barding` is the mount's own penalty, or null on foot. */
export function encumbrance(penalty: number, barding: number | null): number {
  return Math.ceil(barding === null ? penalty : penalty / 2 + barding);
}
