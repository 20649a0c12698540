import { bearing, lanesLeft, neighbour, turned } from '../../hex/facing.js';
import { squaredDistance } from '../../hex/hex.js';
import type { Battle } from '../battle.js';
import { isSlow } from '../ground.js';
import type { Figure, Horse } from '../state.js';
import type { BattleView } from '../view.js';
import { gaitOfRank, gaitRank, slowerOf, type Gait } from '../words.js';
import { edgeBeyond, headingOf } from './course.js';
import type { Heading } from './heading.js';
import { brakingDistance, gaitToward, holdPhases, phasesUntilGaitChange, straightRun } from './momentum.js';
import { nextStep } from './steering.js';

// What a trotting horse needs to turn away from a wall.
const TURNING_ROOM = 3;

/** The gait for this phase: at once on foot, and one step at a time on a horse. */
export function setGait(battle: Battle, mover: Figure): void {
  const gait = mover.kind === 'horse' ? horseGait(battle, mover) : footGait(battle, mover);
  if (gait !== mover.gait) battle.emit({ type: 'gait', figure: mover.id, gait, abrupt: false });
}

function footGait(view: BattleView, person: Figure): Gait {
  const heading = headingOf(view, person);
  if (heading.room === 0) return 'halt';
  const fastest = view.ground.terrainAt(view.hexOf(person)) === 'fence' ? 'walk' : 'trot';
  return slowerOf(allowedGait(view, person, heading), fastest);
}

function horseGait(view: BattleView, horse: Horse): Gait {
  if (phasesUntilGaitChange(view, horse) > 0 || view.book.keepsGait?.(view, horse)) return horse.gait;
  const heading = headingOf(view, horse);
  let gait = gaitToward(horse.gait, allowedGait(view, horse, heading));
  if (horse.bolting === null && view.riderOf(horse)?.plot) return gait;
  while (
    gait !== 'halt' &&
    gaitRank(gait) >= gaitRank(horse.gait) &&
    !isPrudent(view, horse, heading, gait)
  ) {
    gait = gaitOfRank(gaitRank(gait) - 1);
  }
  return gait;
}

function allowedGait(view: BattleView, mover: Figure, heading: Heading): Gait {
  if (heading.gait === 'halt') return 'halt';
  const person = mover.kind === 'horse' && mover.bolting !== null ? null : view.personOf(mover);
  const gait = slowerOf(
    person?.plot?.gait ?? heading.gait,
    view.book.topGait(view, mover, person?.order ?? null),
  );
  const hemmedIn =
    gait !== 'halt' &&
    mover.gait === 'halt' &&
    heading.room > 0 &&
    !person?.plot &&
    !nextStep(view, mover, heading);
  return hemmedIn ? 'halt' : gait;
}

/** Whether the horse can take or keep this gait and still make its turns and stops. */
function isPrudent(view: BattleView, horse: Horse, heading: Heading, gait: Gait): boolean {
  if (gait === 'walk') return heading.room > 0 || heading.endGait !== 'halt';
  const phases = gait === horse.gait ? 1 : holdPhases(view, gait);
  if (heading.room < Infinity && gaitRank(gait) > gaitRank(heading.endGait)) {
    const endGait = heading.endGait === 'halt' ? 'walk' : heading.endGait;
    if (brakingDistance(view, horse, gait, endGait, phases) >= heading.room) return false;
  }
  if (!canMakeTurn(view, horse, heading, gait)) return false;
  const toTrot = brakingDistance(view, horse, gait, 'trot', phases);
  // With nowhere to turn for, it needs room to stop.
  const needed = heading.goal
    ? toTrot + TURNING_ROOM
    : brakingDistance(view, horse, gait, 'walk', phases) + 1;
  return isClearAhead(view, horse, heading, toTrot, needed);
}

function canMakeTurn(view: BattleView, horse: Horse, { goal }: Heading, gait: Gait): boolean {
  const side = goal ? Math.abs(bearing(horse.at, horse.facing, goal)) : 0;
  if (!goal || side === 0) return true;
  if (view.book.tightTurns && view.riderOf(horse)?.order.riskTurns) return true;
  if (side >= 2 && gait !== 'trot') return false;
  // A goal inside the turning circle would be circled for ever. One hex away, a drift reaches it.
  const gap = squaredDistance(horse.at, goal);
  const lanes = Math.abs(lanesLeft(horse.at, horse.facing, goal));
  return (side === 1 && gap === 1) || gap >= 2 * straightRun(view, horse, gait) * lanes;
}

/** Looks along the line that the horse will take, drifts included, for slow ground, a wall or the edge. */
function isClearAhead(
  view: BattleView,
  horse: Horse,
  heading: Heading,
  toTrot: number,
  needed: number,
): boolean {
  const { ground } = view;
  const lanes = heading.goal ? lanesLeft(horse.at, horse.facing, heading.goal) : 0;
  const driftWay = turned(horse.facing, Math.sign(lanes));
  let drifts = Math.abs(lanes);
  let drifted = horse.stride.drifted;
  let hex = horse.at;
  if (toTrot > 0 && isSlow(ground.terrainAt(hex))) return false;
  for (let step = 1; step <= needed; step++) {
    drifted = !drifted && drifts > 0;
    if (drifted) drifts -= 1;
    hex = neighbour(hex, drifted ? driftWay : horse.facing);
    if (!ground.contains(hex)) return heading.exit === 'any' || heading.exit === edgeBeyond(ground, hex);
    const terrain = ground.terrainAt(hex);
    if (terrain === 'wall' || (step <= toTrot && isSlow(terrain))) return false;
  }
  return true;
}
