import type { Rulebook } from '../engine/rulebook.js';
import { aftermath } from './aftermath/rulebook.js';
import { blackbirds } from './blackbirds/rulebook.js';
import { combined } from './combined/rulebook.js';
import { dragonquest } from './dragonquest/rulebook.js';
import { gurps } from './gurps/rulebook.js';
import { riddleOfSteel } from './riddle-of-steel/rulebook.js';

export const RULEBOOKS: readonly Rulebook[] = [
  combined,
  dragonquest,
  gurps,
  aftermath,
  riddleOfSteel,
  blackbirds,
];

export const RULEBOOK_IDS = [
  'combined',
  'dragonquest',
  'gurps',
  'aftermath',
  'riddle-of-steel',
  'blackbirds',
] as const;
export type RulebookId = (typeof RULEBOOK_IDS)[number];

export const DEFAULT_RULEBOOK: RulebookId = 'combined';

export function rulebookNamed(id: string): Rulebook {
  const book = RULEBOOKS.find((rulebook) => rulebook.id === id);
  if (!book) throw new RangeError(`There is no rulebook "${id}". Choose from ${RULEBOOK_IDS.join(', ')}.`);
  return book;
}
