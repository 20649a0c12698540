import { stream } from '../dice/stream.js';
import type { Setup } from '../engine/setup.js';
import type { BattleState, Outcome, Tally } from '../engine/state.js';

/** What `run --json` and `replay --json` print. */
export interface Result {
  rules: string;
  seed: string;
  hash: string;
  /** Null for a battle that was saved before its end. */
  outcome: Outcome | null;
  tally: Tally;
}

export function resultOf({ rules, seed }: Setup, state: BattleState): Result {
  const { outcome, tally } = state;
  return { rules, seed, hash: hashOf(state), outcome, tally };
}

/** Sixteen hex digits that tell states apart. It is no defence against forgery. */
export function hashOf(state: BattleState): string {
  const random = stream(canonical(state), 'hash');
  const word = (): string => (random() * 2 ** 32).toString(16).padStart(8, '0');
  return word() + word();
}

/** JSON with its keys in order, so that equal values give equal text however they were built. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
