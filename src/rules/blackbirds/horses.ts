import * as z from 'zod';
import type { MountSetup } from '../../engine/setup.js';
import type { HorseType } from '../../engine/words.js';
import { bodyNumbers, chance, UNHARMED } from './fresh-sheet.js';
import type { HorseSheet } from './sheet.js';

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

export const horseNumbers = z.strictObject({
  ...bodyNumbers,
  kick: chance('Chance to Kick'),
  dodge: chance('Chance to Dodge'),
  awareness: chance('Awareness, for Sensitive Soul'),
});

export function horseSheet(mount: MountSetup): HorseSheet {
  const own = mount.sheet as z.output<typeof horseNumbers>;
  const block = HORSE_BLOCKS[mount.type];
  const { brawnBonus = block.brawnBonus, movement = block.movement } = own;
  const { kick = EVERY_HORSE.kick, dodge = EVERY_HORSE.dodge, awareness = EVERY_HORSE.awareness } = own;
  return {
    brawnBonus,
    movement,
    threshold: own.threshold ?? block.threshold + brawnBonus - block.brawnBonus,
    ...UNHARMED,
    kick,
    dodge,
    awareness,
    dodged: false,
    balking: false,
    balksNext: false,
    scented: [],
    faced: [],
  };
}
