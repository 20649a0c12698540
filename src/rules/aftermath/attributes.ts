import { d, type Dice } from '../../dice/dice.js';
import { distribution, type Distribution } from '../../dice/distribution.js';

export interface EffectDie {
  count: number;
  sides: number;
  adds: number;
}

/** By Group, from 1. Group 0 has none. */
const EFFECT_DICE: readonly EffectDie[] = [
  { count: 1, sides: 3, adds: 0 },
  { count: 1, sides: 6, adds: 0 },
  { count: 1, sides: 10, adds: 0 },
  { count: 2, sides: 6, adds: 0 },
  { count: 2, sides: 10, adds: 0 },
  { count: 2, sides: 10, adds: 1 },
  { count: 2, sides: 10, adds: 2 },
  { count: 2, sides: 10, adds: 2 },
];

/** 1 for a rating of 1-4, 2 for 5-14, and so on by tens to 8. */
export function groupOf(rating: number): number {
  return rating < 1 ? 0 : Math.min(EFFECT_DICE.length, Math.floor((rating + 15) / 10));
}

/** A die shifted past either end of the table stays at that end. */
export function effectDie(group: number): EffectDie {
  return EFFECT_DICE[Math.max(1, Math.min(EFFECT_DICE.length, group)) - 1] as EffectDie;
}

export function diceOf(die: EffectDie): Dice {
  return d(die.count, die.sides);
}

/** The chance of each result, adds included. */
export function resultsOf(die: EffectDie): Distribution {
  return new Map([...distribution(diceOf(die))].map(([total, chance]) => [total + die.adds, chance]));
}

export function effectDieName({ count, sides, adds }: EffectDie): string {
  return `${count}d${sides}${adds > 0 ? `+${adds}` : ''}`;
}

/** The Ability Saving Throw. */
export function ast(attribute: number): number {
  return Math.floor(attribute / 2);
}

/** The Critical Saving Throw. */
export function cst(attribute: number): number {
  return Math.round(attribute / 3);
}
