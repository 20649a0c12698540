import type { BattleState } from '../../engine/state.js';
import type { Film } from '../film.js';
import { clamp, ease } from '../maths.js';
import { beatOf } from '../pacing.js';
import { posesAt, stateOn, type Pose } from './poses.js';
import { Reel } from './reel.js';

const USUAL_ROUND_SECONDS = 5;
/** Ticks: more than any curve, arrow or camera move looks ahead. */
const LOOK_AHEAD = 48;
const SETTLE_SECONDS = 0.2;

/** Holds the moment of the film that is on screen. */
export class Projector {
  reel: Reel | null = null;
  poses: readonly Pose[] = [];
  position = 0;
  private film: Film | null = null;
  private state: BattleState | null = null;
  private beat = beatOf(USUAL_ROUND_SECONDS);
  private lastPosition = 0;
  private settled = 1;

  /** 1 once it has stopped on a whole tick. */
  get rest(): number {
    return ease(this.settled);
  }

  setRound(seconds = USUAL_ROUND_SECONDS): void {
    this.beat = beatOf(seconds);
  }

  /** True if the picture changes. */
  show(film: Film, wanted: number): boolean {
    const position = clamp(wanted, 0, film.length);
    const opening = film.stateAt(0);
    const state = stateOn(film, position);
    const reel =
      this.reel?.opening === opening && this.reel.beat === this.beat
        ? this.reel
        : new Reel(opening, this.beat);
    const changed =
      reel.sync(film, position + LOOK_AHEAD) ||
      reel !== this.reel ||
      position !== this.position ||
      state !== this.state;
    this.film = film;
    this.reel = reel;
    this.state = state;
    this.position = position;
    return changed;
  }

  /** Poses the figures for a frame. Gives the beats of battle since the last one, and whether they are still settling. */
  advance(seconds: number): { beats: number; settling: boolean } {
    // The film may have been cut since it was last shown.
    if (this.film) this.show(this.film, this.position);
    const { film, reel, position } = this;
    const goal = Number(Number.isInteger(position));
    this.settled = clamp(this.settled + ((2 * goal - 1) * seconds) / SETTLE_SECONDS);
    const beats = Math.abs(position - this.lastPosition) / this.beat;
    this.lastPosition = position;
    if (film && reel) this.poses = posesAt(reel, film, position, this.rest);
    return { beats, settling: this.settled !== goal };
  }
}
