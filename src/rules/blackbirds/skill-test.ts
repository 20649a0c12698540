import { D100 } from '../../dice/dice.js';
import type { Battle } from '../../engine/battle.js';
import { sumOf, type Modifier, type Reading } from '../../engine/rolls.js';
import type { Figure, Person } from '../../engine/state.js';
import { degreeOf, flippedDegree, isSuccess, type Degree, type Success } from './degrees.js';
import { injuryName, type Blackbirds } from './sheet.js';

const MODIFIER_LIMIT = 30;

export interface SkillTest {
  label: string;
  base: number;
  modifiers: Modifier[];
  chance: number;
  /** Flip to succeed. */
  flips?: boolean;
}

export function modifier(label: string, value: number, rule: string, ruling = false): Modifier {
  return ruling
    ? { label, value, rule: `blackbirds/${rule}`, ruling }
    : { label, value, rule: `blackbirds/${rule}` };
}

export function ranksIn(skill: string, ranks: number): Modifier {
  return modifier(`Ranks in ${skill}`, 10 * ranks, 'skill-ranks');
}

/** Ranks and other modifiers, an Injury among them, are limited to ±30 together. Difficulty is not. */
export function skillTest(
  figure: Figure<Blackbirds>,
  label: string,
  base: number,
  modifiers: Modifier[] = [],
  difficulty: readonly Modifier[] = [],
): SkillTest {
  const { injury } = figure.sheet;
  if (injury > 0) modifiers.push(modifier(injuryName(injury), -10 * injury, 'injury', true));
  const limit = (name: string, value: number, least: number, most: number): number => {
    const limited = Math.max(least, Math.min(most, value));
    if (limited !== value) modifiers.push(modifier(name, limited - value, 'limit'));
    return limited;
  };
  const net = limit('Modifiers stop at ±30', sumOf(modifiers), -MODIFIER_LIMIT, MODIFIER_LIMIT);
  modifiers.push(...difficulty);
  return {
    label,
    base,
    modifiers,
    chance: limit('Chances run from 1 to 99', base + net + sumOf(difficulty), 1, 99),
  };
}

export function rideTest(rider: Person<Blackbirds>, difficulty: readonly Modifier[] = []): SkillTest {
  return skillTest(rider, 'Ride', rider.sheet.agility, [ranksIn('Ride', rider.sheet.rideRanks)], difficulty);
}

/** Rolls a test, telling apart only the degrees that `read` does. */
export function roll<T extends Reading>(
  battle: Battle<Blackbirds>,
  figure: Figure<Blackbirds>,
  { label, base, modifiers, chance, flips }: SkillTest,
  read: (degree: Degree) => T,
): T {
  const degree = flips ? flippedDegree : degreeOf;
  return battle.roll(figure, {
    label: flips ? `${label}, flipping to succeed` : label,
    dice: D100,
    use: 'target',
    base,
    modifiers,
    read: (face) => read(degree(face, chance)),
  });
}

export function passes(battle: Battle<Blackbirds>, figure: Figure<Blackbirds>, test: SkillTest): boolean {
  return roll(battle, figure, test, isSuccess);
}

export function howWell(degree: Degree): Success | 'failure' {
  return isSuccess(degree) ? degree : 'failure';
}

export function howBadly(degree: Degree): Degree {
  return isSuccess(degree) ? 'success' : degree;
}
