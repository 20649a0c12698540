import { FACINGS, neighbour, turned, type Facing } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { isSlow, isTreacherous } from '../ground.js';
import type { Figure } from '../state.js';
import type { BattleView } from '../view.js';
import { gaitRank, type Gait } from '../words.js';
import type { Beat } from './beats.js';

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

/** The chance of at least one of two independent mishaps. */
export function either(a: number, b: number): number {
  return a + b - a * b;
}

export function departure(view: BattleView, mover: Figure, ceiling: Gait): Arrival {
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

/** Keeps only the earliest arrival at each hex and facing; every end state would run to millions. */
export function search(
  view: BattleView,
  mover: Figure,
  beats: readonly Beat[],
  start: Arrival,
): Map<number, Arrival> {
  const { ground } = view;
  const byHex = new Map<number, Arrival>();
  const marks = new Marks(start.hex, beats.length - start.steps, mover.kind === 'horse');
  for (const other of view.crowd.within(start.hex, beats.length - start.steps)) {
    if (other !== mover) for (const facing of FACINGS) marks.set(view.hexOf(other), facing, CLOSED);
  }
  const own = ground.indexOf(view.hexOf(mover));
  let layer = endsRoute(view, mover, start) ? [] : [start];
  let next: Arrival[] = [];

  const offer: Offer = (beat, from, hex, facing, drifted) => {
    const mark = marks.get(hex, facing);
    if (mark === CLOSED || !ground.isOpen(hex)) return;
    const arrival = advance(view, mover, beat, from, hex, facing, drifted);
    if (mark === 0) marks.set(hex, facing, next.push(arrival));
    else if (isHandier(arrival, next[mark - 1] as Arrival)) next[mark - 1] = arrival;
  };
  for (const beat of beats.slice(start.steps)) {
    next = [];
    for (const from of layer) offerSteps(mover, beat, from, offer);
    layer = [];
    for (const arrival of next) {
      marks.set(arrival.hex, arrival.facing, CLOSED);
      if (!endsRoute(view, mover, arrival)) layer.push(arrival);
      const index = ground.indexOf(arrival.hex);
      const earlier = byHex.get(index);
      if (index !== own && (!earlier || (earlier.reckless && !arrival.reckless))) byHex.set(index, arrival);
    }
  }
  return byHex;
}

const CLOSED = -1;

/** For each hex and facing near the start: 0, `CLOSED`, or its place from 1 in the layer being built. */
class Marks {
  private readonly side: number;
  private readonly marks: Int32Array;

  constructor(
    private readonly centre: Hex,
    private readonly radius: number,
    private readonly byFacing: boolean,
  ) {
    this.side = 2 * Math.max(0, radius) + 1;
    this.marks = new Int32Array(6 * this.side ** 2);
  }

  get(hex: Hex, facing: Facing): number {
    return this.marks[this.placeOf(hex, facing)] ?? CLOSED;
  }

  set(hex: Hex, facing: Facing, mark: number): void {
    this.marks[this.placeOf(hex, facing)] = mark;
  }

  private placeOf({ q, r }: Hex, facing: Facing): number {
    const { centre, radius, side } = this;
    return 6 * ((r - centre.r + radius) * side + q - centre.q + radius) + (this.byFacing ? facing : 0);
  }
}

type Offer = (beat: Beat, from: Arrival, hex: Hex, facing: Facing, drifted: boolean) => void;

function offerSteps(mover: Figure, beat: Beat, from: Arrival, offer: Offer): void {
  if (mover.kind === 'person') {
    for (const facing of FACINGS) offer(beat, from, neighbour(from.hex, facing), facing, false);
    return;
  }
  offer(beat, from, neighbour(from.hex, from.facing), from.facing, false);
  for (let side = -1; side <= 1; side += 2) {
    const facing = turned(from.facing, side);
    const hex = neighbour(from.hex, facing);
    if (!from.drifted) offer(beat, from, hex, from.facing, true);
    if (from.straight >= beat.straightRun) offer(beat, from, hex, facing, false);
    if (beat.gait === 'walk') offer(beat, from, from.hex, facing, from.drifted);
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
