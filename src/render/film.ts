import type { BattleEvent } from '../engine/events.js';
import type { BattleState } from '../engine/state.js';

/**
 * A battle as far as it has been played. It may grow, or be cut or replaced, between frames:
 * whatever is worked out from it is remembered against the identity of its states and event lists.
 */
export interface Film {
  /** In ticks. A partly played phase counts as one. */
  readonly length: number;
  /** The frozen state before phase `tick` is played, for 0 to `length`. */
  stateAt(tick: number): BattleState;
  /** That phase's events, for 0 to `length - 1`. */
  eventsAt(tick: number): readonly BattleEvent[];
}

/** A film of one frame. */
export function stillOf(state: BattleState): Film {
  return { length: 0, stateAt: () => state, eventsAt: () => [] };
}
