import type { Facing } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { isSlow } from '../ground.js';
import type { Order } from '../orders.js';
import type { Person, Plot } from '../state.js';
import type { BattleView } from '../view.js';
import { gaitOfRank, gaitRank, slowerOf } from '../words.js';
import { beatsUnder } from './beats.js';
import { departure, either, search, type Arrival } from './route-search.js';

export type { Arrival };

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
      if (refusal > 0) best.set(index, { ...arrival, risk: either(arrival.risk, refusal) });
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
