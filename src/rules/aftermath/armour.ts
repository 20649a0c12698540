import type { Armour } from '../../engine/words.js';

/** Armour Value, the same at every location, and the suit's encumbrance. Stand-ins. */
export const ARMOUR: Record<Armour, { av: number; enc: number }> = {
  none: { av: 0, enc: 0 },
  padded: { av: 2, enc: 0.8 },
  leather: { av: 3, enc: 1.2 },
  mail: { av: 6, enc: 4 },
  plate: { av: 9, enc: 5.5 },
};

export const SHIELD_DEFENCE = 1;
