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
