import type { Armour } from '../../engine/words.js';

/** What each suit adds to the Damage Threshold, and to Dodge. Mail and plate forbid it. */
export const ARMOUR: Record<Armour, { threshold: number; dodge: number | null }> = {
  none: { threshold: 0, dodge: 10 },
  padded: { threshold: 1, dodge: 0 },
  leather: { threshold: 2, dodge: 0 },
  mail: { threshold: 4, dodge: null },
  plate: { threshold: 6, dodge: null },
};
