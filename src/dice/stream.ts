import seedrandom from 'seedrandom';
import type { Dice } from './dice.js';
import { totalOf } from './total.js';

/** Uniform numbers from 0 up to 1. */
export type Stream = () => number;

export interface Throw {
  total: number;
  faces: number[];
}

/** The same seed and key give the same numbers everywhere; different keys are independent. */
export function stream(seed: string, key: string | number): Stream {
  return seedrandom.alea(`${key}:${seed}`);
}

export function throwDice(dice: Dice, random: Stream): Throw {
  const faces: number[] = [];
  const total = totalOf(dice, (sides) => {
    const face = 1 + Math.floor(random() * sides);
    faces.push(face);
    return face;
  });
  return { total, faces };
}
