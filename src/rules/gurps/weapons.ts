import { isBow, isMeleeWeapon, type Bow, type MeleeWeapon, type Weapon } from '../../engine/words.js';
import { basicDamage, type Damage, type DamageType } from './damage.js';
import { needsBothHands } from './reins.js';
import type { Person } from './sheet.js';

export interface Mode {
  motion: 'thrust' | 'swing';
  adds: number;
  type: DamageType;
}

export interface Arm {
  modes: readonly [Mode, ...Mode[]];
  /** The least and the most, in yards. */
  reach: readonly [number, number];
  /** Null if it cannot parry. */
  parry: number | null;
  unbalanced?: true;
  st: number;
  lb: number;
}

const thrust = (adds: number): Mode => ({ motion: 'thrust', adds, type: 'impaling' });
const cut = (adds: number): Mode => ({ motion: 'swing', adds, type: 'cutting' });
const smash = (adds: number): Mode => ({ motion: 'swing', adds, type: 'crushing' });

// prettier-ignore
export const ARMS: Record<MeleeWeapon, Arm> = {
  dagger:       { modes: [thrust(-1)],        reach: [1, 1], parry: -1,   st: 5,  lb: 0.25 },
  sword:        { modes: [cut(1), thrust(2)], reach: [1, 1], parry: 0,    st: 10, lb: 3 },
  sabre:        { modes: [cut(1), thrust(1)], reach: [1, 1], parry: 0,    st: 10, lb: 3 },
  mace:         { modes: [smash(3)],          reach: [1, 1], parry: 0,    st: 12, lb: 5, unbalanced: true },
  axe:          { modes: [cut(2)],            reach: [1, 1], parry: 0,    st: 11, lb: 4, unbalanced: true },
  spear:        { modes: [thrust(2)],         reach: [1, 1], parry: 0,    st: 9,  lb: 4 },
  'long-spear': { modes: [thrust(2)],         reach: [2, 3], parry: 0,    st: 10, lb: 5, unbalanced: true },
  lance:        { modes: [thrust(3)],         reach: [4, 4], parry: null, st: 12, lb: 6 },
  pike:         { modes: [thrust(3)],         reach: [4, 5], parry: 0,    st: 12, lb: 13, unbalanced: true },
  javelin:      { modes: [thrust(1)],         reach: [1, 1], parry: 0,    st: 6,  lb: 2 },
};

// prettier-ignore
export const TWO_HANDED: Partial<Record<MeleeWeapon, Arm>> = {
  spear:        { modes: [thrust(3)], reach: [1, 2], parry: 0, st: 9,  lb: 4 },
  'long-spear': { modes: [thrust(3)], reach: [2, 3], parry: 0, st: 10, lb: 5 },
  pike: ARMS.pike,
};

export interface Missile {
  /** To thrust, impaling. */
  adds: number;
  acc: number;
  /** Ranges, as multiples of ST. */
  half: number;
  max: number;
  reload: number;
  st: number;
  bulk: number;
  lb: number;
}

// prettier-ignore
export const MISSILES: Record<Bow | 'javelin' | 'spear', Missile> = {
  javelin:         { adds: 1, acc: 3, half: 1.5, max: 2.5, reload: 0, st: 6,  bulk: -4, lb: 2 },
  spear:           { adds: 3, acc: 2, half: 1,   max: 1.5, reload: 0, st: 9,  bulk: -6, lb: 4 },
  'short-bow':     { adds: 0, acc: 1, half: 10,  max: 15,  reload: 2, st: 7,  bulk: -6, lb: 2 },
  longbow:         { adds: 2, acc: 3, half: 15,  max: 20,  reload: 2, st: 11, bulk: -8, lb: 3 },
  'composite-bow': { adds: 3, acc: 3, half: 20,  max: 25,  reload: 2, st: 10, bulk: -7, lb: 4 },
  crossbow:        { adds: 4, acc: 4, half: 20,  max: 25,  reload: 4, st: 7,  bulk: -6, lb: 6 },
};

export function missileOf(weapon: Weapon | null): Missile | null {
  return isBow(weapon) || weapon === 'javelin' || weapon === 'spear' ? MISSILES[weapon] : null;
}

export function weightOf(weapon: Weapon): number {
  return isBow(weapon) ? MISSILES[weapon].lb : ARMS[weapon].lb;
}

/** A spear goes into both hands when neither shield nor reins need one. */
export function armOf(person: Person, weapon: MeleeWeapon): Arm {
  return (person.mount === null && !person.shield ? TWO_HANDED[weapon] : undefined) ?? ARMS[weapon];
}

/** What the weapon in hand adds to Parry, or null if it cannot parry. */
export function parryOf(person: Person): number | null {
  const { held } = person.kit;
  return isMeleeWeapon(held) ? armOf(person, held).parry : null;
}

export function hasShieldUp(person: Person): boolean {
  return person.shield && !needsBothHands(person.kit.held);
}

/** ST counts for no more than three times the weapon's own. */
export function weaponDamage(st: number, weapon: { st: number }, mode: Mode): Damage {
  const { dice, adds } = basicDamage(Math.min(st, 3 * weapon.st), mode.motion);
  return { dice, adds: adds + mode.adds, type: mode.type };
}

export function missileDamage(st: number, missile: Missile, yards: number): Damage {
  const damage = weaponDamage(st, missile, thrust(missile.adds));
  damage.halved = yards >= missile.half * st;
  return damage;
}

export function weakness(st: number, weapon: { st: number }): number {
  return Math.min(0, st - weapon.st);
}

export function isTwoHanded(person: Person): boolean {
  const { held } = person.kit;
  return isBow(held) || (held !== null && armOf(person, held) === TWO_HANDED[held]);
}
