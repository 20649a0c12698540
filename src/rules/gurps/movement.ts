import type { Gait } from '../../engine/words.js';
import { turnBetween } from '../../hex/facing.js';
import { isReeling } from './condition.js';
import { encumberedMove, encumbranceLevel } from './encumbrance.js';
import type { Figure, Horse, View } from './sheet.js';

const TACK_POUNDS = 20;
const SPENT_MOVE = 2;
/** Twice the cosine of 0°, 60°, 120° and 180°. */
const TWICE_COSINE = [2, 1, -1, -2];

/** The rider's weight tells on a mount only under the house rule. */
export function mountEncumbrance(view: View, horse: Horse): number {
  const rider = view.options['mount-encumbrance'] ? view.riderOf(horse) : null;
  return rider ? encumbranceLevel(horse.sheet.st, rider.sheet.weight + TACK_POUNDS) : 0;
}

/** Move, after load and wounds. */
export function moveOf(view: View, mover: Figure): number {
  let { move } = mover.sheet;
  if (mover.kind === 'horse') {
    const load = mountEncumbrance(view, mover);
    if (load > 0) move = encumberedMove(move, load);
    if (mover.sheet.crippledLegs > 0) move = Math.ceil(move / 2);
    if (mover.sheet.spent) move = Math.min(move, SPENT_MOVE);
  }
  return isReeling(mover.sheet) ? Math.ceil(move / 2) : move;
}

/** Yards a second. On foot a walk is the one-yard step that most manoeuvres allow. */
export function pace(view: View, mover: Figure, gait: Gait): number {
  if (gait === 'halt') return 0;
  if (mover.kind === 'person') return gait === 'walk' ? 1 : moveOf(view, mover);
  const move = moveOf(view, mover);
  if (gait === 'gallop') return 2 * move;
  return gait === 'canter' ? move : Math.max(1, Math.round(move / (gait === 'trot' ? 2 : 4)));
}

export function topGait(view: View, mover: Figure): Gait {
  if (mover.sheet.stunned) return 'halt';
  if (mover.kind === 'horse') {
    if (isBucking(mover)) return 'halt';
    return mover.sheet.spent ? 'canter' : 'gallop';
  }
  switch (mover.sheet.manoeuvre) {
    case null:
    case 'move-and-attack':
      return 'trot';
    case 'change-posture':
    case 'mounting':
      return 'halt';
    default:
      if (mover.sheet.guard === 'dodge') return mover.stride.moved < halfMove(view, mover) ? 'trot' : 'halt';
      return mover.stride.moved === 0 ? 'walk' : 'halt';
  }
}

export function halfMove(view: View, mover: Figure): number {
  return Math.ceil(moveOf(view, mover) / 2);
}

export function isBucking(horse: Horse): boolean {
  return horse.sheet.spooked && horse.bolting === null;
}

/** The turning radius: velocity over Move. */
export function straightRun(view: View, horse: Horse, gait: Gait): number {
  return gait === 'walk' || gait === 'trot' ? 0 : Math.floor(pace(view, horse, gait) / moveOf(view, horse));
}

/** Hexsides between two figures' headings: 0 the same way, 3 head-on. */
export function angleBetween(view: View, a: Figure, b: Figure): number {
  return Math.abs(turnBetween(view.facingOf(a), view.facingOf(b)));
}

/** The size of the difference between two velocities. */
export function relativeSpeed(
  view: View,
  figure: Figure,
  other: Figure,
  speed = view.speedOf(figure),
): number {
  const theirs = view.speedOf(other);
  const shared = speed * theirs * (TWICE_COSINE[angleBetween(view, figure, other)] ?? 0);
  return Math.round(Math.sqrt(speed * speed + theirs * theirs - shared));
}
