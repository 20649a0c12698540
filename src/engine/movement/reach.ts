import { FACINGS, neighbour, turned, type Facing } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { isSlow, isTreacherous } from '../ground.js';
import type { Order } from '../orders.js';
import type { Hazard } from '../rulebook.js';
import { PHASES, type Figure, type Horse, type Person, type Plot } from '../state.js';
import type { BattleView } from '../view.js';
import { gaitOfRank, gaitRank, slowerOf, type Gait } from '../words.js';
import { brakingDistance, gaitToward, hexesBefore, holdPhases, straightRun } from './momentum.js';

/** One way of getting to a hex this round. */
export interface Arrival {
  hex: Hex;
  facing: Facing;
  /** The ceiling that the route is ridden under, and the gait on arriving. */
  ceiling: Gait;
  gait: Gait;
  /** The chance that a roll on the way goes wrong. */
  risk: number;
  /** It enters slow ground too fast, or leaves no room to stop before a wall or the edge. */
  reckless: boolean;
  steps: number;
  previous: Arrival | null;
  straight: number;
  drifted: boolean;
  footingChecked: boolean;
}

/** One hex of the round, as the gaits fall under a ceiling. */
interface Beat {
  gait: Gait;
  straightRun: number;
  toTrot: number;
  risks: Record<Exclude<Hazard, 'tight-turn'>, number>;
}

/**
 * The hexes that a unit can pass through in what is left of this round, under the order's gait and
 * after passing through `via`, keyed by `Ground.indexOf`. Paths are checked with this very search.
 */
export function reach(
  view: BattleView,
  person: Person,
  order: Order,
  via: readonly Hex[] = [],
): Map<number, Arrival> {
  const mover = view.moverOf(person);
  const best = new Map<number, Arrival>();
  if (mover.posture === 'prone' || (mover.kind === 'horse' && mover.bolting !== null)) return best;
  const halts = order.course.kind === 'path' && order.course.then === 'halt' && mover.kind === 'horse';
  const top = slowerOf(
    slowerOf(order.gait, view.book.topGait(view, mover, order)),
    mover === person ? 'trot' : 'gallop',
  );

  for (let rank = gaitRank(top); rank >= Math.min(1, gaitRank(top)); rank--) {
    const ceiling = gaitOfRank(rank);
    const beats = beatsUnder(view, mover, ceiling);
    let from: Arrival | undefined = departure(view, mover, ceiling);
    for (const waypoint of via)
      from = from && search(view, mover, beats, from).get(view.ground.indexOf(waypoint));
    if (!from) continue;
    for (const [index, arrival] of search(view, mover, beats, from)) {
      const faster = best.get(index);
      // The fastest sane way is taken, or the slowest if the horse is to halt there.
      if (!faster || (faster.reckless ? true : halts && !arrival.reckless)) best.set(index, arrival);
    }
  }
  for (const [index, arrival] of best) {
    if (arrival.reckless && mover.kind === 'horse' && !isSlow(view.ground.terrainAt(arrival.hex))) {
      const refusal = view.book.risk(view, mover, 'refusal', arrival.gait);
      best.set(index, { ...arrival, risk: either(arrival.risk, refusal) });
    }
  }
  return best;
}

/** The hex-by-hex plot of a `path` order, or null if its waypoints are out of reach. */
export function plotPath(view: BattleView, person: Person, order: Order): Plot | null {
  const waypoints = order.course.kind === 'path' ? order.course.waypoints : [];
  const last = waypoints.at(-1);
  const arrival = last && reach(view, person, order, waypoints.slice(0, -1)).get(view.ground.indexOf(last));
  return arrival ? plotOf(arrival) : null;
}

export function plotOf(arrival: Arrival): Plot {
  const steps: { to: Hex; facing: Facing }[] = [];
  for (let step = arrival; step.previous; step = step.previous)
    steps.push({ to: step.hex, facing: step.facing });
  return { gait: arrival.ceiling, steps: steps.reverse() };
}

function either(a: number, b: number): number {
  return a + b - a * b;
}

function departure(view: BattleView, mover: Figure, ceiling: Gait): Arrival {
  const { straight, drifted, footingChecked } = mover.stride;
  const { facing, gait } = mover;
  return {
    hex: view.hexOf(mover),
    facing,
    ceiling,
    gait,
    risk: 0,
    reckless: false,
    steps: 0,
    previous: null,
    straight,
    drifted,
    footingChecked,
  };
}

function beatsUnder(view: BattleView, mover: Figure, ceiling: Gait): Beat[] {
  const beats: Beat[] = [];
  let gait = mover.kind === 'horse' ? mover.gait : ceiling;
  let since = mover.stride.gaitSince;
  const fixed = mover.kind === 'horse' && view.book.keepsGait?.(view, mover);
  for (let played = PHASES - view.state.phase, tick = view.tick; played < PHASES; played++, tick++) {
    if (gait !== ceiling && !fixed && tick - since >= holdPhases(view, gait))
      [gait, since] = [gaitToward(gait, ceiling), tick];
    if (gait === 'halt') continue;
    const pace = view.book.pace(view, mover, gait);
    const beat = beatAt(view, mover.kind === 'horse' ? mover : null, gait);
    for (let hex = hexesBefore(pace, played); hex < hexesBefore(pace, played + 1); hex++) beats.push(beat);
  }
  return beats;
}

function beatAt(view: BattleView, horse: Horse | null, gait: Gait): Beat {
  const risk = (hazard: Hazard): number => (horse ? view.book.risk(view, horse, hazard, gait) : 0);
  return {
    gait,
    straightRun: horse ? straightRun(view, horse, gait) : 0,
    toTrot: horse ? brakingDistance(view, horse, gait, 'trot', 1) : 0,
    risks: {
      treacherous: risk('treacherous'),
      'too-fast': risk('too-fast'),
      jump: risk('jump'),
      refusal: risk('refusal'),
    },
  };
}

/** Keeps only the earliest arrival at each hex and facing; every end state would run to millions. */
function search(
  view: BattleView,
  mover: Figure,
  beats: readonly Beat[],
  start: Arrival,
): Map<number, Arrival> {
  const { ground } = view;
  const byHex = new Map<number, Arrival>();
  const seen = new Set<number>();
  const taken = new Set(
    view.crowd
      .within(start.hex, beats.length)
      .filter((other) => other !== mover)
      .map((other) => ground.indexOf(view.hexOf(other))),
  );
  const own = ground.indexOf(view.hexOf(mover));
  let layer = endsRoute(view, mover, start) ? [] : [start];

  for (const beat of beats.slice(start.steps)) {
    const next = new Map<number, Arrival>();
    const offer = (from: Arrival, hex: Hex, facing: Facing, drifted: boolean): void => {
      const index = ground.indexOf(hex);
      const key = mover.kind === 'horse' ? index * 6 + facing : index;
      if (seen.has(key) || taken.has(index) || !ground.isOpen(hex)) return;
      const arrival = advance(view, mover, beat, from, hex, facing, drifted);
      const rival = next.get(key);
      if (!rival || isHandier(arrival, rival)) next.set(key, arrival);
    };
    for (const from of layer) offerSteps(mover, beat, from, offer);
    layer = [];
    for (const [key, arrival] of next) {
      seen.add(key);
      if (!endsRoute(view, mover, arrival)) layer.push(arrival);
      const index = ground.indexOf(arrival.hex);
      const earlier = byHex.get(index);
      if (index !== own && (!earlier || (earlier.reckless && !arrival.reckless))) byHex.set(index, arrival);
    }
  }
  return byHex;
}

type Offer = (from: Arrival, hex: Hex, facing: Facing, drifted: boolean) => void;

function offerSteps(mover: Figure, beat: Beat, from: Arrival, offer: Offer): void {
  if (mover.kind === 'person') {
    for (const facing of FACINGS) offer(from, neighbour(from.hex, facing), facing, false);
    return;
  }
  offer(from, neighbour(from.hex, from.facing), from.facing, false);
  for (let side = -1; side <= 1; side += 2) {
    const facing = turned(from.facing, side);
    const hex = neighbour(from.hex, facing);
    if (!from.drifted) offer(from, hex, from.facing, true);
    if (from.straight >= beat.straightRun) offer(from, hex, facing, false);
    if (beat.gait === 'walk') offer(from, from.hex, facing, from.drifted);
  }
}

function advance(
  view: BattleView,
  mover: Figure,
  beat: Beat,
  from: Arrival,
  hex: Hex,
  facing: Facing,
  drifted: boolean,
): Arrival {
  const terrain = view.ground.terrainAt(hex);
  const onTheSpot = hex === from.hex;
  const tooFast = isSlow(terrain) && gaitRank(beat.gait) > 2;
  const slips = isTreacherous(terrain) && !from.footingChecked && gaitRank(beat.gait) > 1;
  let { risk } = from;
  if (tooFast) risk = either(risk, beat.risks['too-fast']);
  if (slips) risk = either(risk, beat.risks.treacherous);
  if (terrain === 'fence' && view.ground.terrainAt(from.hex) !== 'fence')
    risk = either(risk, beat.risks.jump);
  return {
    hex,
    facing,
    ceiling: from.ceiling,
    gait: beat.gait,
    risk,
    reckless:
      tooFast || (mover.kind === 'horse' && view.ground.openRun(hex, facing, beat.toTrot) < beat.toTrot),
    steps: from.steps + 1,
    previous: from,
    straight: onTheSpot ? 0 : facing === from.facing ? from.straight + 1 : 1,
    drifted,
    footingChecked: from.footingChecked || slips,
  };
}

/** Slow ground forces a trot, and a fence a walk on foot, so the round's hexes no longer fall as reckoned. */
function endsRoute(view: BattleView, mover: Figure, arrival: Arrival): boolean {
  if (arrival.steps === 0) return false;
  const terrain = view.ground.terrainAt(arrival.hex);
  return mover.kind === 'horse'
    ? isSlow(terrain) && gaitRank(arrival.gait) > 2
    : terrain === 'fence' && arrival.gait === 'trot';
}

function isHandier(arrival: Arrival, rival: Arrival): boolean {
  if (arrival.risk !== rival.risk) return arrival.risk < rival.risk;
  if (arrival.drifted !== rival.drifted) return !arrival.drifted;
  return arrival.straight > rival.straight;
}
