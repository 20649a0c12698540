import type { Terrain } from '../../engine/words.js';
import type { Point } from '../../hex/pixel.js';
import { angleTo, ease, lastBy, mix, mixAngles, swing } from '../maths.js';

/** How a figure came to a hex. */
export type Passage = 'placed' | 'step' | 'slide' | 'tumble' | 'climb';

export interface Move {
  time: number;
  passage: Passage;
  /** The hex's centre. */
  to: Point;
  /** Where it set out, if not from the last hex: a rider leaves from the saddle. */
  from?: Point;
  /** The mount that it climbs onto. */
  horse?: number;
  /** Hexes to one full stride. */
  stride: number;
  /** What a step lands on. */
  terrain?: Terrain;
}

/** A move, fitted into the curve through its neighbours. */
export interface Waypoint extends Move, Point {
  terrain: Terrain;
  /** Ticks that the move takes before and after its `time`. */
  before: number;
  after: number;
  /** Whether the figure passes through without stopping. */
  flowing: boolean;
  heading: number;
  curvature: number;
  /** Strides taken so far. */
  strides: number;
}

export interface Progress extends Point {
  heading: number;
  /** Radians to a hex; positive to the right. */
  curvature: number;
  /** How far `heading` should override the facing: 1 in mid-run, 0 at a stop. */
  flow: number;
  strides: number;
  /** The move under way, and how much of it is done. */
  passage: Passage | null;
  share: number;
}

/** Even at one hex a round, steps are no further apart than this. */
const LONGEST_STEP = 12.5;
const BEATS: Record<Passage, number> = { placed: 0, step: 0.35, slide: 0.45, tumble: 0.7, climb: 0.5 };
// Weights by distance along the route. The wider cancels the zigzag of drifting every second or third hex.
const SMOOTHING = [[1], [1 / 2, 1 / 4], [1 / 3, 1 / 4, 1 / 12]] as const;

/**
 * Where one figure goes. A step's time is when it crosses into the new hex, so that at any moment it is
 * drawn on or beside the hex that the rules have it in.
 */
export class Route {
  readonly waypoints: Waypoint[] = [];
  private fitted = 0;
  /** The waypoint last found. One frame is seldom far from the one before. */
  private cursor = 0;

  constructor(
    private readonly start: Point,
    private readonly beat: number,
  ) {
    this.add({ time: -Infinity, passage: 'placed', to: start, stride: Infinity });
  }

  add(move: Move): void {
    const strides = (this.waypoints.at(-1)?.strides ?? 0) + 1 / move.stride;
    const { time, passage, to, from, horse, stride, terrain = 'grass' } = move;
    this.waypoints.push({
      time,
      passage,
      to,
      from,
      horse,
      stride,
      terrain,
      x: to.x,
      y: to.y,
      before: 0,
      after: 0,
      flowing: false,
      heading: 0,
      curvature: 0,
      strides,
    });
  }

  /** Forgets every move after `time`. */
  cut(time: number): void {
    const kept = lastBy(this.waypoints, time) + 1;
    if (kept === this.waypoints.length) return;
    this.waypoints.length = kept;
    this.fitted = Math.min(this.fitted, kept - 1);
  }

  at(time: number): Progress {
    this.fit();
    const index = this.indexAt(time);
    const last = this.waypoints[index];
    const next = this.waypoints[index + 1];
    if (last && time < last.time + last.after) {
      const share = (time - last.time) / last.after;
      return this.along(index, last.passage === 'step' ? 0.5 + share / 2 : share);
    }
    if (next && time > next.time - next.before) {
      const share = 1 - (next.time - time) / next.before;
      return this.along(index + 1, next.passage === 'step' ? share / 2 : share);
    }
    return this.along(index, 1);
  }

  /** The last waypoint reached by then. */
  indexAt(time: number): number {
    const { waypoints, cursor } = this;
    const here = waypoints[cursor];
    const next = waypoints[cursor + 1];
    if (here && here.time <= time && !(next && next.time <= time)) return cursor;
    return (this.cursor = lastBy(waypoints, time));
  }

  private along(index: number, share: number): Progress {
    const to = this.waypoints[index];
    if (!to) return { ...this.start, heading: 0, curvature: 0, flow: 0, strides: 0, passage: null, share: 1 };
    const last = this.waypoints[index - 1] ?? to;
    const from = to.from ?? last;
    const earlier = last.flowing ? this.waypoints[index - 2] : undefined;
    const later = to.flowing ? this.waypoints[index + 1] : undefined;
    const done = to.passage === 'slide' || to.passage === 'tumble' ? 1 - (1 - share) ** 2 : share;
    const pushed = to.passage !== 'step';
    return {
      x: pushed ? mix(from.x, to.x, done) : curve(earlier?.x, from.x, to.x, later?.x, share),
      y: pushed ? mix(from.y, to.y, done) : curve(earlier?.y, from.y, to.y, later?.y, share),
      heading: mixAngles((last.flowing ? last : to).heading, (to.flowing ? to : last).heading, share),
      curvature: mix(last.curvature, to.curvature, share),
      flow: mix(Number(last.flowing), Number(to.flowing), ease(share)),
      strides: mix(last.strides, to.strides, share),
      passage: share < 1 || to.flowing ? to.passage : null,
      share,
    };
  }

  /** A new move changes the timing and curve of the few before it. */
  private fit(): void {
    const { waypoints } = this;
    if (this.fitted === waypoints.length) return;
    const first = Math.max(0, this.fitted - 2 * SMOOTHING.length);
    const unfitted = waypoints.slice(first);
    unfitted.forEach((waypoint, index) => this.time(waypoint, first + index));
    unfitted.forEach((waypoint, index) => this.smooth(waypoint, first + index));
    unfitted.forEach((waypoint, index) => {
      const last = waypoints[first + index - 1] ?? waypoint;
      const next = waypoints[first + index + 1] ?? waypoint;
      waypoint.heading = angleTo(last, next);
      waypoint.curvature = waypoint.flowing ? swing(angleTo(last, waypoint), angleTo(waypoint, next)) : 0;
    });
    this.fitted = waypoints.length;
  }

  private time(waypoint: Waypoint, index: number): void {
    const last = this.waypoints[index - 1];
    const next = this.waypoints[index + 1];
    const since = last ? waypoint.time - last.time : Infinity;
    const until = next ? next.time - waypoint.time : Infinity;
    const usual = BEATS[waypoint.passage] * this.beat;
    if (waypoint.passage !== 'step') {
      waypoint.before = waypoint.passage === 'climb' ? Math.min(usual, since / 2) : 0;
      waypoint.after = waypoint.passage === 'climb' ? 0 : Math.min(usual, until / 2);
      return;
    }
    const runsIn = last?.passage === 'step' && since <= LONGEST_STEP;
    waypoint.flowing = next?.passage === 'step' && until <= LONGEST_STEP;
    waypoint.before = Math.min(since / 2, runsIn ? Infinity : waypoint.flowing ? until / 2 : usual);
    waypoint.after = Math.min(until / 2, waypoint.flowing ? Infinity : runsIn ? since / 2 : usual);
  }

  private smooth(waypoint: Waypoint, index: number): void {
    const { waypoints } = this;
    const runsOn = waypoints[index - 1]?.flowing && waypoints[index + 1]?.flowing;
    const weights = SMOOTHING[!waypoint.flowing ? 0 : runsOn ? 2 : 1];
    waypoint.x = waypoint.y = 0;
    for (let offset = 1 - weights.length; offset < weights.length; offset++) {
      const { to } = waypoints[index + offset] ?? waypoint;
      const weight = weights[Math.abs(offset)] ?? 0;
      waypoint.x += weight * to.x;
      waypoint.y += weight * to.y;
    }
  }
}

/** A Catmull-Rom curve from `from` to `to`, starting or ending at rest where a neighbour is missing. */
function curve(
  earlier: number | undefined,
  from: number,
  to: number,
  later: number | undefined,
  share: number,
): number {
  const leaving = earlier === undefined ? 0 : (to - earlier) / 2;
  const arriving = later === undefined ? 0 : (later - from) / 2;
  return mix(from, to, ease(share)) + share * (1 - share) * (leaving * (1 - share) - arriving * share);
}
