import type { Bow, MeleeWeapon } from '../../engine/words.js';

export type DamageType = 'lethal' | 'crushing' | 'subdual';

/** In hexes: how far a weapon strikes, and how far its zone extends. */
export const LENGTHS = {
  short: { reach: 1, zone: 1 },
  average: { reach: 1, zone: 1 },
  long: { reach: 2, zone: 1 },
  'extra-long': { reach: 2, zone: 2 },
};

export interface Arm {
  /** Weapon Damage Multiplier. */
  wdm: number;
  type: DamageType;
  length: keyof typeof LENGTHS;
  hands: 1 | 1.5 | 2;
  /** The Strength Group that it needs. */
  group: number;
  enc: number;
}

/** Every number here is a stand-in. A lance takes one hand in the saddle and two on foot; the javelin's ENC is for three. */
export const ARMS: Record<MeleeWeapon, Arm> = {
  dagger: { wdm: 1.2, type: 'lethal', length: 'short', hands: 1, group: 1, enc: 0.2 },
  sword: { wdm: 1.7, type: 'lethal', length: 'average', hands: 1, group: 3, enc: 1 },
  sabre: { wdm: 1.5, type: 'lethal', length: 'average', hands: 1, group: 2, enc: 0.8 },
  mace: { wdm: 1.7, type: 'crushing', length: 'average', hands: 1, group: 3, enc: 1 },
  axe: { wdm: 1.8, type: 'lethal', length: 'average', hands: 1.5, group: 3, enc: 1.3 },
  spear: { wdm: 1.7, type: 'lethal', length: 'long', hands: 1.5, group: 2, enc: 1.3 },
  'long-spear': { wdm: 1.8, type: 'lethal', length: 'extra-long', hands: 2, group: 3, enc: 1.8 },
  lance: { wdm: 2, type: 'lethal', length: 'extra-long', hands: 1, group: 3, enc: 2 },
  pike: { wdm: 2, type: 'lethal', length: 'extra-long', hands: 2, group: 3, enc: 2.5 },
  javelin: { wdm: 1.5, type: 'lethal', length: 'average', hands: 1, group: 2, enc: 1.8 },
};

/** Pull is in pounds. */
export const BOW_TABLE: Record<Bow, { pull: number; enc: number }> = {
  'short-bow': { pull: 40, enc: 0.4 },
  'composite-bow': { pull: 50, enc: 0.5 },
  longbow: { pull: 80, enc: 0.8 },
  crossbow: { pull: 120, enc: 2.4 },
};

export const ARROW_WDM = 1.5;
