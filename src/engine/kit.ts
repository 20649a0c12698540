import type { Kit } from './state.js';
import { isBow, isThrowable, type Weapon } from './words.js';

/** The weapon in hand if it suits, or else the first stowed one that does. */
export function carried<W extends Weapon>(kit: Kit, suits: (weapon: Weapon | null) => weapon is W): W | null {
  return suits(kit.held) ? kit.held : (kit.stowed.find(suits) ?? null);
}

export function carries(kit: Kit, suits: (weapon: Weapon | null) => boolean): boolean {
  return suits(kit.held) || kit.stowed.some(suits);
}

export function hasMissiles(kit: Kit): boolean {
  return (kit.arrows > 0 && carries(kit, isBow)) || carries(kit, isThrowable);
}
