/** The words that scenarios use and every rulebook understands. */

export const GAITS = ['halt', 'walk', 'trot', 'canter', 'gallop'] as const;
/** People on foot use the first three, and their `trot` is a run. */
export type Gait = (typeof GAITS)[number];

export const GRADES = ['untrained', 'green', 'trained', 'veteran', 'elite'] as const;
export type Grade = (typeof GRADES)[number];

export const MELEE_WEAPONS = [
  'dagger',
  'sword',
  'sabre',
  'mace',
  'axe',
  'spear',
  'long-spear',
  'lance',
  'pike',
  'javelin',
] as const;
export const BOWS = ['short-bow', 'composite-bow', 'longbow', 'crossbow'] as const;
export const WEAPONS = [...MELEE_WEAPONS, ...BOWS] as const;
export type MeleeWeapon = (typeof MELEE_WEAPONS)[number];
export type Bow = (typeof BOWS)[number];
export type Weapon = MeleeWeapon | Bow;

export const ARMOURS = ['none', 'padded', 'leather', 'mail', 'plate'] as const;
export type Armour = (typeof ARMOURS)[number];

export const HORSE_TYPES = ['rouncy', 'dray', 'palfrey', 'courser', 'destrier'] as const;
export type HorseType = (typeof HORSE_TYPES)[number];

export const TERRAINS = ['grass', 'road', 'mud', 'water', 'woods', 'fence', 'wall'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const TACTICS = ['charge', 'skirmish', 'hold', 'flee'] as const;
export type Tactic = (typeof TACTICS)[number];

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** 0 for a halt up to 4 for a gallop. */
export function gaitRank(gait: Gait): number {
  switch (gait) {
    case 'halt':
      return 0;
    case 'walk':
      return 1;
    case 'trot':
      return 2;
    case 'canter':
      return 3;
    case 'gallop':
      return 4;
  }
}

export function gaitOfRank(rank: number): Gait {
  return GAITS[Math.max(0, rank)] ?? 'gallop';
}

export function slowerOf(a: Gait, b: Gait): Gait {
  return gaitRank(a) <= gaitRank(b) ? a : b;
}

export function isBow(weapon: Weapon | null): weapon is Bow {
  return (
    weapon === 'short-bow' || weapon === 'composite-bow' || weapon === 'longbow' || weapon === 'crossbow'
  );
}

export function isMeleeWeapon(weapon: Weapon | null): weapon is MeleeWeapon {
  return weapon !== null && !isBow(weapon);
}

/** Whether it can be couched for a charge or set against one. */
export function isPolearm(weapon: Weapon | null): boolean {
  return weapon === 'spear' || weapon === 'long-spear' || weapon === 'lance' || weapon === 'pike';
}

export function isThrowable(weapon: Weapon | null): weapon is 'javelin' | 'spear' {
  return weapon === 'javelin' || weapon === 'spear';
}

/** A weapon as narration names it. */
export function weaponName(weapon: Weapon): string {
  return weapon.replace('-', ' ');
}
