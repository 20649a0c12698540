import { d } from '../../dice/dice.js';
import { meanOf } from '../../dice/distribution.js';
import { remember } from '../remember.js';
import { addsOf, drAgainst, injuryFrom, rolledDamage, type Damage } from './damage.js';
import type { Body, Figure } from './sheet.js';

/** What a major wound's chance of a stun, and so of a fall, is reckoned to add. */
const MAJOR_WOUND = 0.2;
const TYPE_CODES = { crushing: 0, cutting: 1, impaling: 2 };
const shares = new Map<number, number>();

/** The mean share of a figure's full HP that a hit to the torso takes. */
export function shareOf(damage: Damage, { sheet }: Figure): number {
  const flags =
    TYPE_CODES[damage.type] +
    (damage.halved ? 4 : 0) +
    (sheet.flexible ? 8 : 0) +
    (damage.snapsAbove ? 16 : 0);
  const key =
    (((damage.dice * 64 + addsOf(damage) + 8) * 16 + drAgainst(sheet, damage.type)) * 64 + sheet.maxHp) * 32 +
    flags;
  return shares.get(key) ?? remember(shares, key, meanShare(damage, sheet));
}

function meanShare(damage: Damage, sheet: Body): number {
  return meanOf(d(damage.dice, 6), (total) => {
    const points = Math.min(rolledDamage(damage, total), damage.snapsAbove ?? Infinity);
    const part = injuryFrom(points, damage, sheet) / sheet.maxHp;
    return Math.min(1, part > 0.5 ? part + MAJOR_WOUND : part);
  });
}
