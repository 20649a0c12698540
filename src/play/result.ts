import { stream } from '../dice/stream.js';
import type { Setup } from '../engine/setup.js';
import type { BattleState, Figure, Outcome, Tally } from '../engine/state.js';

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

/**
 * Sixteen hex digits that tell states apart. It is no defence against forgery. What it covers is part of format
 * version 1, so that a replay keeps its hash when the engine or a rulebook's sheet gains a field.
 */
function hashOf({ round, phase, lot, tally, outcome, figures }: BattleState): string {
  const facts = [
    [
      round,
      phase,
      lot,
      tally.charges,
      tally.bashes,
      tally.shots,
      tally.falls,
      outcome?.winner,
      outcome?.reason,
    ],
    ...figures.map(factsOf),
  ];
  const random = stream(JSON.stringify(facts), 'hash');
  const word = (): string => (random() * 2 ** 32).toString(16).padStart(8, '0');
  return word() + word();
}

function factsOf(figure: Figure): unknown[] {
  const { name, side, at, facing, gait, posture, left, summary, lastHarm } = figure;
  return [
    [name, side, at?.q, at?.r, facing, gait, posture, left],
    [summary.vitality, summary.condition, summary.tags, lastHarm?.by, lastHarm?.cause],
    figure.kind === 'person'
      ? [figure.mount, figure.kit.held, figure.kit.stowed, figure.kit.arrows]
      : [figure.rider, figure.bolting],
  ];
}
