import type { Modifier } from '../../engine/rolls.js';
import { modifier, ruling } from '../modifier.js';

/** Where a sum lists its parts. Estimates pass null, and so share a roll's arithmetic without its cost. */
export type Terms = Modifier[] | null;

export function term(terms: Terms, label: string, value: number, rule: string): number {
  if (value !== 0) terms?.push(modifier(label, value, rule));
  return value;
}

/** A term that is our own ruling. */
export function ruled(terms: Terms, label: string, value: number, rule: string): number {
  if (value !== 0) terms?.push(ruling(label, value, rule));
  return value;
}
