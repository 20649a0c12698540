import { bearing, lanesLeft, neighbour, turned, type Facing } from '../../hex/facing.js';
import { distance, squaredDistance, type Hex } from '../../hex/hex.js';
import type { Figure, Horse } from '../state.js';
import type { BattleView } from '../view.js';
import { gaitRank } from '../words.js';
import { edgeBeyond } from './course.js';
import type { Heading } from './heading.js';
import { straightRun } from './momentum.js';

/** A step whose `to` is the mover's own hex is a turn on the spot. */
export interface Step {
  to: Hex;
  facing: Facing;
  drifted: boolean;
}

const FRONT_FIRST = [0, 1, -1, 2, -2, 3];

/** The step that best serves a heading, or null if every way is blocked. */
export function nextStep(view: BattleView, mover: Figure, heading: Heading): Step | null {
  return mover.kind === 'horse' ? horseStep(view, mover, heading) : footStep(view, mover, heading);
}

/** Whether the horse's rider has ordered it to ride this figure down, and it has the time. */
export function rams(view: BattleView, horse: Horse, other: Figure): boolean {
  const intent = horse.bolting === null ? view.riderOf(horse)?.order.mountIntent : null;
  if (!intent || intent.kind === 'kick' || other.side === horse.side) return false;
  if (!view.book.hasTime(view, horse, intent.kind)) return false;
  return intent.target === null
    ? view.personOf(other) !== null
    : view.moverOf(view.figure(intent.target)) === other;
}

function mayEnter(view: BattleView, mover: Figure, heading: Heading, hex: Hex): boolean {
  const { ground } = view;
  if (!ground.isOpen(hex))
    return !ground.contains(hex) && (heading.exit === 'any' || heading.exit === edgeBeyond(ground, hex));
  const other = view.crowd.at(hex);
  return !other || (mover.kind === 'horse' && rams(view, mover, other));
}

function footStep(view: BattleView, person: Figure, heading: Heading): Step | null {
  const at = view.hexOf(person);
  const goal = heading.goal ?? neighbour(at, person.facing);
  const gap = distance(at, goal);
  let best: Step | null = null;
  let least = Infinity;
  for (const turn of FRONT_FIRST) {
    const facing = turned(person.facing, turn);
    const to = neighbour(at, facing);
    const score = squaredDistance(to, goal);
    // A sidestep gets round someone in the way, so long as it does not undo the last one.
    const mayKeepDistance = heading.goal !== null && Math.abs(turn) < 3;
    if (score >= least || distance(to, goal) > (mayKeepDistance ? gap : gap - 1)) continue;
    if (mayEnter(view, person, heading, to)) [best, least] = [{ to, facing, drifted: false }, score];
  }
  return best;
}

function horseStep(view: BattleView, horse: Horse, heading: Heading): Step | null {
  const { goal } = heading;
  const off = goal ? bearing(horse.at, horse.facing, goal) : 0;
  const lanes = goal ? lanesLeft(horse.at, horse.facing, goal) : 0;
  const ahead = off === 0 && lanes === 0 ? straightOn(view, horse, heading) : null;
  if (ahead) return ahead;
  const side = lanes === 0 ? roomierSide(view, horse, off) : Math.sign(lanes);
  const walking = gaitRank(horse.gait) <= 1;
  if (walking && Math.abs(off) >= 2)
    return { to: horse.at, facing: turned(horse.facing, side), drifted: false };

  const mayTurn = horse.stride.straight >= straightRun(view, horse, horse.gait);
  const daring = view.book.tightTurns === true && view.riderOf(horse)?.order.riskTurns === true;
  const oneDriftAway = goal !== null && Math.abs(off) === 1 && !walking && distance(horse.at, goal) === 1;
  return (
    (oneDriftAway ? drift(view, horse, heading, side) : null) ??
    (off !== 0 && (mayTurn || daring) ? turn(view, horse, heading, side) : null) ??
    (lanes !== 0 ? drift(view, horse, heading, side) : null) ??
    straightOn(view, horse, heading) ??
    (walking && !goal ? null : swerve(view, horse, heading, side, mayTurn)) ??
    (walking && off === 0 ? (pivot(view, horse, heading, side) ?? pivot(view, horse, heading, -side)) : null)
  );
}

function swerve(
  view: BattleView,
  horse: Horse,
  heading: Heading,
  side: number,
  mayTurn: boolean,
): Step | null {
  return (
    drift(view, horse, heading, side) ??
    drift(view, horse, heading, -side) ??
    (mayTurn ? (turn(view, horse, heading, side) ?? turn(view, horse, heading, -side)) : null)
  );
}

/** Where even a walk needs a run before a turn, a horse that faces an obstacle turns on the spot. */
function pivot(view: BattleView, horse: Horse, heading: Heading, side: number): Step | null {
  const facing = turned(horse.facing, side);
  const opens = heading.goal !== null && mayEnter(view, horse, heading, neighbour(horse.at, facing));
  return opens ? { to: horse.at, facing, drifted: false } : null;
}

function straightOn(view: BattleView, horse: Horse, heading: Heading): Step | null {
  const to = neighbour(horse.at, horse.facing);
  return mayEnter(view, horse, heading, to) ? { to, facing: horse.facing, drifted: false } : null;
}

/** A drift cannot be repeated, so the hex beyond it must be open too. */
function drift(view: BattleView, horse: Horse, heading: Heading, side: number): Step | null {
  if (horse.stride.drifted) return null;
  const to = neighbour(horse.at, turned(horse.facing, side));
  const open =
    mayEnter(view, horse, heading, to) && mayEnter(view, horse, heading, neighbour(to, horse.facing));
  return open ? { to, facing: horse.facing, drifted: true } : null;
}

function turn(view: BattleView, horse: Horse, heading: Heading, side: number): Step | null {
  const facing = turned(horse.facing, side);
  const to = neighbour(horse.at, facing);
  if (!mayEnter(view, horse, heading, to)) return null;
  const run = straightRun(view, horse, horse.gait);
  const hasRoom = heading.exit !== null || view.ground.openRun(horse.at, facing, run) >= run;
  return hasRoom ? { to, facing, drifted: false } : null;
}

/** Which way to go when neither is nearer: the lot decides, unless a wheel would have more room on one side. */
function roomierSide(view: BattleView, horse: Horse, off: number): number {
  const { at, facing } = horse;
  const lead =
    off === 0
      ? 0
      : view.ground.openRun(at, turned(facing, 2), 12) - view.ground.openRun(at, turned(facing, -2), 12);
  return Math.sign(lead) || (view.lotOf(horse) < 0.5 ? 1 : -1);
}
