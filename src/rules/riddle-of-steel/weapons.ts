import type { Bow, MeleeWeapon, Weapon } from '../../engine/words.js';

export interface Arm {
  /** Reach class: 1 hand, 2 short, 3 medium, 4 long, 5 very long, 6 extremely long. */
  length: number;
  atn: number;
  /** Null if it cannot parry. */
  dtn: number | null;
  /** Added to Strength. */
  damage: number;
  blow: 'cut' | 'thrust' | 'blunt';
}

/** The sword and the sabre cut: with one wound table for all blows, their thrust is the worse on every count but a tie. */
export const ARMS: Record<MeleeWeapon, Arm> = {
  dagger: { length: 1, atn: 7, dtn: 7, damage: 1, blow: 'thrust' },
  sword: { length: 3, atn: 6, dtn: 6, damage: 1, blow: 'cut' },
  sabre: { length: 3, atn: 6, dtn: 6, damage: 2, blow: 'cut' },
  mace: { length: 2, atn: 6, dtn: 7, damage: 1, blow: 'blunt' },
  axe: { length: 3, atn: 7, dtn: 8, damage: 2, blow: 'cut' },
  javelin: { length: 3, atn: 7, dtn: 8, damage: 1, blow: 'thrust' },
  spear: { length: 4, atn: 7, dtn: 7, damage: 2, blow: 'thrust' },
  'long-spear': { length: 5, atn: 7, dtn: 8, damage: 2, blow: 'thrust' },
  lance: { length: 6, atn: 7, dtn: null, damage: 2, blow: 'thrust' },
  pike: { length: 6, atn: 8, dtn: 9, damage: 2, blow: 'thrust' },
};

/** Empty hands, which can grab a rider but neither parry nor wound. */
const HANDS: Arm = { length: 1, atn: 6, dtn: null, damage: 0, blow: 'blunt' };

export const HOOVES = { length: 2, damage: -3, chargingDamage: -1 };

// A Map, because `armOf` is called too often for a lookup by changing property name.
const ARM_OF = new Map<string | null, Arm>(Object.entries(ARMS));

export function armOf(weapon: Weapon | null): Arm {
  return ARM_OF.get(weapon) ?? HANDS;
}

/** How far off a weapon can open a bout. Inside one, length is paid for in dice. */
export function reachInHexes(weapon: Weapon | null): number {
  const { length } = armOf(weapon);
  return length <= 3 ? 1 : length <= 5 ? 2 : 3;
}

/** The dice that a weapon pays to attack past a longer one. */
export function reachCost(length: number, foeLength: number): number {
  return Math.max(0, foeLength - length);
}

export interface Missile {
  /** Rounds between shots. */
  preparation: number;
  atn: number;
  /** Each full increment, in yards, adds 1 to the ATN. */
  increment: number;
  damage: number;
  addsStrength: boolean;
}

export const MISSILES: Record<Bow | 'javelin' | 'spear', Missile> = {
  javelin: { preparation: 1, atn: 7, increment: 4, damage: 1, addsStrength: true },
  spear: { preparation: 1, atn: 7, increment: 3, damage: 2, addsStrength: true },
  'short-bow': { preparation: 2, atn: 6, increment: 10, damage: 5, addsStrength: false },
  'composite-bow': { preparation: 2, atn: 6, increment: 15, damage: 6, addsStrength: false },
  longbow: { preparation: 3, atn: 7, increment: 20, damage: 7, addsStrength: false },
  crossbow: { preparation: 6, atn: 5, increment: 10, damage: 6, addsStrength: false },
};

export function missileOf(weapon: Weapon | null): Missile | null {
  return (weapon && (MISSILES as Partial<Record<Weapon, Missile>>)[weapon]) ?? null;
}
