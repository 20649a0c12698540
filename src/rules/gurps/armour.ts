import type { Armour } from '../../engine/words.js';
import type { Protection } from './sheet.js';

/** Weights take in the helmet. */
// prettier-ignore
export const ARMOUR: Record<Armour, Protection & { headDr: number; lb: number }> = {
  none:    { dr: 0, crushingDr: 0, flexible: false, headDr: 0, lb: 0 },
  padded:  { dr: 1, crushingDr: 1, flexible: true,  headDr: 0, lb: 6 },
  leather: { dr: 2, crushingDr: 2, flexible: false, headDr: 2, lb: 10.5 },
  mail:    { dr: 4, crushingDr: 2, flexible: true,  headDr: 4, lb: 30 },
  plate:   { dr: 6, crushingDr: 6, flexible: false, headDr: 7, lb: 45 },
};

export const MEDIUM_SHIELD = { db: 2, lb: 15 };
