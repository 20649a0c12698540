import type { HorseType } from '../../engine/words.js';

export interface HorseBlock {
  /** [BB], which is also what a Kick or trample adds. */
  brawnBonus: number;
  agilityBonus: number;
  movement: number;
  /** The first of four. */
  threshold: number;
}

export const HORSE_BLOCKS: Record<HorseType, HorseBlock> = {
  rouncy: { brawnBonus: 6, agilityBonus: 4, movement: 10, threshold: 11 },
  dray: { brawnBonus: 7, agilityBonus: 4, movement: 10, threshold: 12 },
  palfrey: { brawnBonus: 6, agilityBonus: 6, movement: 12, threshold: 11 },
  courser: { brawnBonus: 7, agilityBonus: 5, movement: 11, threshold: 12 },
  destrier: { brawnBonus: 7, agilityBonus: 6, movement: 12, threshold: 12 },
};

/** What every type shares. Types raise bonuses, never chances. */
export const EVERY_HORSE = { kick: 45, dodge: 55, awareness: 55, toughness: 60, initiative: 12 };
