import { hasWay } from '../engine/movement/wayfinding.js';
import { HOLD, type Order } from '../engine/orders.js';
import type { Person } from '../engine/state.js';
import type { BattleView } from '../engine/view.js';
import { EDGES, type Edge } from '../engine/words.js';
import { columnOf, fromOffset, type Hex } from '../hex/hex.js';

import { bestBlow, intentsFor } from './blows.js';
import { mindTheGoing } from './going.js';
import { bestShot, intentsForShot, worthOfShot } from './shots.js';

// With this lead, a rider can afford a gait to shoot from.
const SAFE_LEAD = 12;
const DESPERATE_NERVE = 0.2;

/** Gives up the fight. */
export function rout(view: BattleView, person: Person, threat: Person | undefined, reason: string): Order {
  const edge = safestEdge(view, person, threat);
  if (!edge) return { ...HOLD, rout: true, reason };
  return {
    gait: person.mount === null ? 'trot' : 'gallop',
    course: { kind: 'leave', edge },
    mountIntent: null,
    intents: [],
    rout: true,
    reason,
  };
}

/** Runs for the side's goal, or else the safest edge, fighting only in passing. Null if there is no way out. */
export function runForIt(view: BattleView, person: Person, threat: Person | undefined): Order | null {
  const goal = view.setup.sides[person.side]?.goal;
  const edge = typeof goal === 'object' ? goal.escape : safestEdge(view, person, threat);
  if (!edge || !hasWay(view.ground, view.hexOf(person), edge)) return null;
  const order: Order = {
    gait: person.mount === null ? 'trot' : 'gallop',
    course: { kind: 'leave', edge },
    mountIntent: null,
    intents: [],
    reason: `Running for the ${edge} edge`,
  };
  const exit = edgeHex(view, view.hexOf(person), edge);
  if (!threat) return mindTheGoing(view, person, order, exit);

  const gap = view.distance(person, threat);
  const shot = gap > 2 && person.mount !== null ? bestShot(view, person, threat) : null;
  if (shot && gap >= SAFE_LEAD && worthOfShot(view, person, shot, 'canter', gap) > 0) {
    const intents = intentsForShot(view, person, shot, false);
    return mindTheGoing(
      view,
      person,
      { ...order, gait: 'canter', intents, reason: 'Shooting as the chance allows, and running' },
      exit,
    );
  }
  const barred = gap <= 2 || Math.abs(view.bearing(person, threat)) <= 1;
  const intents =
    barred && gap < SAFE_LEAD ? intentsFor(person, bestBlow(view, person, threat, view.gaitOf(person))) : [];
  return mindTheGoing(
    view,
    person,
    { ...order, intents },
    exit,
    gap < SAFE_LEAD ? DESPERATE_NERVE : undefined,
  );
}

function edgeHex({ ground }: BattleView, at: Hex, edge: Edge): Hex {
  if (edge === 'east' || edge === 'west') return fromOffset([edge === 'west' ? 0 : ground.width - 1, at.r]);
  return fromOffset([columnOf(at), edge === 'north' ? 0 : ground.height - 1]);
}

function hexesTo({ ground }: BattleView, at: Hex, edge: Edge): number {
  if (edge === 'east' || edge === 'west')
    return edge === 'west' ? columnOf(at) : ground.width - 1 - columnOf(at);
  return edge === 'north' ? at.r : ground.height - 1 - at.r;
}

/** The nearest edge that can be reached, counting one beyond the threat as much further. */
function safestEdge(view: BattleView, person: Person, threat: Person | undefined): Edge | undefined {
  const at = view.hexOf(person);
  const cost = (edge: Edge): number => {
    const own = hexesTo(view, at, edge);
    return threat && hexesTo(view, view.hexOf(threat), edge) < own ? 3 * own + 20 : own;
  };
  return EDGES.filter((edge) => hasWay(view.ground, at, edge)).sort((a, b) => cost(a) - cost(b))[0];
}
