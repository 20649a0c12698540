import type { Weapon } from '../../engine/words.js';
import { armOf } from './weapons.js';

export const SIDES = ['front', 'shield-side', 'weapon-side', 'rear'] as const;
export type Side = (typeof SIDES)[number];

/** The side of a rider on which an attacker stands, from `view.bearing(rider, attacker)`. */
export function sideOf(bearing: number, leftHanded = false): Side {
  if (bearing === 0) return 'front';
  if (bearing === 3) return 'rear';
  return bearing > 0 !== leftHanded ? 'shield-side' : 'weapon-side';
}

export function shieldCovers(from: Side): boolean {
  return from === 'front' || from === 'shield-side';
}

/** What a rider can do against a blow from that side. Without a shield, the weapon guards both sides. */
export function defences(
  from: Side,
  shield: boolean,
  weapon: Weapon | null,
): { block: boolean; parry: boolean } {
  const weaponCovers = from === 'shield-side' ? !shield : from !== 'rear';
  return { block: shield && shieldCovers(from), parry: weaponCovers && armOf(weapon).dtn !== null };
}
