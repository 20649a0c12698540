import type { Armour } from '../../engine/words.js';

/** Cloth, leather, chain and full plate. */
export const ARMOUR: Record<Armour, { prot: number; ag: number }> = {
  none: { prot: 0, ag: 0 },
  padded: { prot: 1, ag: 0 },
  leather: { prot: 4, ag: -1 },
  mail: { prot: 6, ag: -2 },
  plate: { prot: 7, ag: -2 },
};

export const SMALL_ROUND_SHIELD = { value: 3, md: -2 };
