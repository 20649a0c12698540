import { freeze, produce } from 'immer';
import { applyEvent } from '../engine/apply.js';
import type { BattleEvent } from '../engine/events.js';
import { copyState } from '../engine/copy-state.js';
import type { BattleState } from '../engine/state.js';
import type { PhaseRecord } from './record.js';

// One state in this many is kept for good. The rest are worked out from events when they are wanted.
const KEYFRAME_TICKS = 60;
const RECENT_STATES = 128;

/** A played phase. It leads back to the start, so one link stands for a whole history, and forks share their past. */
export interface Link {
  readonly previous: Link | null;
  readonly record: PhaseRecord;
  /** The tick that follows it. */
  readonly tick: number;
  /** The state after it, which stays the same object for as long as anybody holds it. */
  after?: { deref(): BattleState | undefined };
}

/** A frozen state after some events. A few share what they leave alone; many are quicker on a plain copy. */
export function advanced(state: BattleState, phases: readonly (readonly BattleEvent[])[]): BattleState {
  const apply = (target: BattleState): void => {
    for (const events of phases) for (const event of events) applyEvent(target, event);
  };
  // A new round touches every figure, and a draft is slow to scan.
  if (phases.length === 1 && phases[0]?.at(-1)?.type !== 'round') return produce(state, apply);
  const copy = copyState(state);
  apply(copy);
  return freeze(copy, true);
}

/** One history at a time, with a frozen state for each of its ticks. */
export class Timeline {
  private readonly links: Link[] = [];
  private readonly recent: BattleState[] = [];

  constructor(readonly start: BattleState) {
    freeze(start, true);
  }

  get length(): number {
    return this.links.length;
  }

  get records(): PhaseRecord[] {
    return this.links.map(({ record }) => record);
  }

  /** The history as far as `tick`. */
  upTo(tick: number): Link | null {
    return this.links[tick - 1] ?? null;
  }

  /** Turns to another history. */
  follow(last: Link | null): void {
    this.links.length = last?.tick ?? 0;
    for (let link = last; link && this.links[link.tick - 1] !== link; link = link.previous)
      this.links[link.tick - 1] = link;
  }

  append(record: PhaseRecord): void {
    const link: Link = { previous: this.upTo(this.length), record, tick: this.length + 1 };
    this.links.push(link);
    if (link.tick % KEYFRAME_TICKS !== 0) return;
    const kept = this.workOut(link.tick);
    link.after = { deref: () => kept };
  }

  recordAt(tick: number): PhaseRecord {
    return this.linkAt(tick).record;
  }

  stateAt(tick: number): BattleState {
    const known = this.known(tick);
    if (known) return known;
    const state = this.workOut(tick);
    this.linkAt(tick - 1).after = new WeakRef(state);
    if (this.recent.push(state) > RECENT_STATES) this.recent.shift();
    return state;
  }

  private linkAt(tick: number): Link {
    const link = this.links[tick];
    if (!link) throw new RangeError(`Tick ${tick} has not been played.`);
    return link;
  }

  private known(tick: number): BattleState | undefined {
    return tick === 0 ? this.start : this.linkAt(tick - 1).after?.deref();
  }

  private workOut(tick: number): BattleState {
    const phases: (readonly BattleEvent[])[] = [];
    for (let from = tick - 1; ; from--) {
      phases.unshift(this.recordAt(from).events);
      const state = this.known(from);
      if (state) return advanced(state, phases);
    }
  }
}
