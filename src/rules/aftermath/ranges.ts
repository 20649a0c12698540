import { isBow, type Bow, type Weapon } from '../../engine/words.js';
import { ast, cst, groupOf } from './attributes.js';
import { BOW_TABLE } from './weapons.js';

export type Missile = Bow | 'javelin' | 'spear';

export interface RangeStep {
  name: string;
  /** In metres. */
  upTo: number;
  bcs: number;
  /** The shift in the effect die's Group. */
  group: number;
}

const CROSSBOW_RELOAD = 3;

function rangeFactor(bow: Bow): number {
  return BOW_TABLE[bow].pull / 10;
}

/** A crossbow has a Strength of its own, half its pull. */
export function missileGroup(weapon: Missile, strength: number): number {
  return groupOf(weapon === 'crossbow' ? BOW_TABLE.crossbow.pull / 2 : strength);
}

/** What a pull too heavy for the archer costs. Null if the bow cannot be drawn at all. */
export function drawOf(bow: Bow, strength: number): { bcs: number; reload: number } | null {
  const group = groupOf(strength);
  if (bow === 'crossbow') return { bcs: Math.min(0, group - rangeFactor(bow) / 2), reload: CROSSBOW_RELOAD };
  const strain = rangeFactor(bow) / group;
  if (strain >= 4) return null;
  if (strain >= 3) return { bcs: -4, reload: 2 };
  return strain >= 2 ? { bcs: -2, reload: 1 } : { bcs: 0, reload: 0 };
}

function rangeSteps(weapon: Missile, strength: number): RangeStep[] {
  if (!isBow(weapon)) {
    return [
      { name: 'Point blank', upTo: 2, bcs: 1, group: 1 },
      { name: 'Short range', upTo: cst(strength), bcs: 0, group: 0 },
      { name: 'Effective range', upTo: ast(strength), bcs: -1, group: -1 },
      { name: 'Long range', upTo: strength, bcs: -2, group: -1 },
      { name: 'Maximum range', upTo: 2 * strength, bcs: -4, group: -2 },
    ];
  }
  const effective = rangeFactor(weapon) * missileGroup(weapon, strength);
  return [
    { name: 'Point blank', upTo: weapon === 'crossbow' ? 10 : 5, bcs: 1, group: 1 },
    { name: 'Effective range', upTo: effective, bcs: 0, group: 0 },
    { name: 'Long range', upTo: 5 * effective, bcs: -1, group: -1 },
    { name: 'Maximum range', upTo: 10 * effective, bcs: -2, group: -2 },
  ];
}

export function rangeStep(weapon: Missile, strength: number, metres: number): RangeStep | null {
  return rangeSteps(weapon, strength).find((step) => metres <= step.upTo) ?? null;
}

export function longestRange(weapon: Weapon, strength: number): number {
  if (!isBow(weapon)) return weapon === 'javelin' || weapon === 'spear' ? 2 * strength : 0;
  return drawOf(weapon, strength) ? 10 * rangeFactor(weapon) * missileGroup(weapon, strength) : 0;
}
