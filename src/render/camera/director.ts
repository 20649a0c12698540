import type { FigureId } from '../../engine/state.js';
import type { Point } from '../../hex/pixel.js';
import { isMissile } from '../figures/attacks.js';
import { boundsOf, gapBetween, holds, widened, type Bounds } from '../maths.js';
import type { Pose } from '../motion/poses.js';
import type { Reel } from '../motion/reel.js';

// Beats for which a blow holds the camera, after and before it lands.
const LINGER = 1.8;
const ANTICIPATION = 3.2;
// Beats for which those who trade it are kept in the picture. The very next blow's always are.
const FOLLOW_THROUGH = 0.6;
const IMMINENT = 1.6;
/** The camera takes about this many beats to get anywhere, so it aims at where figures will be. */
const LEAD = 0.7;
/** Hexes: those this near a fight belong in its picture, and those this far from the front line do not. */
const BYSTANDERS = 4;
const STRAGGLERS = 45;
/** With more people than this there is no one front line, and all are shown. */
const SKIRMISH = 24;
/** With more places than this to watch, only the thick of the fight is shown. */
const MELEE = 48;

/** What deserves to be on screen: the blows about to fall, or else everyone still in the fight. */
export function actionBounds(
  reel: Reel,
  poses: readonly Pose[],
  time: number,
  only: readonly FigureId[] = [],
): Bounds | null {
  const present = poses.filter(({ figure }) => figure.kind === 'person' && !figure.left);
  const ahead = (id: FigureId): Point | undefined => reel.placeOf(id, time + LEAD * reel.beat);
  const framed = (cast: readonly Pose[]): Bounds =>
    widened(boundsOf(cast.flatMap((pose) => [pose, ahead(pose.figure.id) ?? pose])), 2);
  const stars = only.flatMap((id) => poses[id] ?? []);
  if (stars.length > 0) return widened(framed(stars), 6);

  const able = present.filter(({ figure }) => figure.summary.vitality === 'able');
  const blows = reel
    .around(reel.attacks, time, LINGER, ANTICIPATION)
    .filter(({ value }) => !isMissile(value));
  const next = Math.min(
    ...blows.map((blow) => blow.time).filter((when) => when > time - FOLLOW_THROUGH * reel.beat),
  );
  const fighters = blows.flatMap(({ time: when, value: { figure, target } }): Point[] => {
    const beats = (when - time) / reel.beat;
    if (beats < -FOLLOW_THROUGH) return [reel.placeOf(target, when) ?? []].flat();
    if (beats > IMMINENT && when > next) return [];
    return [figure, target].flatMap((id) => [poses[id] ?? [], ahead(id) ?? []].flat());
  });
  if (fighters.length > MELEE) return widened(heartOf(fighters), 3);
  if (fighters.length > 0) {
    const near = widened(boundsOf(fighters), BYSTANDERS);
    return widened(boundsOf([...fighters, ...able.filter((pose) => holds(near, pose))]), 2);
  }
  const fighting = able.filter(({ figure }) => figure.kind === 'person' && !figure.order.rout);
  const cast = [fighting, able, present].find((some) => some.length > 0);
  if (!cast) return null;
  // Before the first move, the whole array is of interest.
  const front = time > 0 && cast.length <= SKIRMISH ? frontLine(cast) : null;
  const near = front ? widened(boundsOf(front), STRAGGLERS) : null;
  return framed(cast.filter((pose) => !near || holds(near, pose)));
}

/** The middle of a great fight, leaving out the scuffles on its fringes. */
function heartOf(fighters: readonly Point[]): Bounds {
  const spreadOf = (values: number[]): [number, number] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const spread = values.reduce((sum, value) => sum + Math.abs(value - mean), 0) / values.length;
    return [mean - 1.3 * spread, mean + 1.3 * spread];
  };
  const [left, right] = spreadOf(fighters.map(({ x }) => x));
  const [top, bottom] = spreadOf(fighters.map(({ y }) => y));
  return { left, top, right, bottom };
}

/** The two foes who are nearest each other. */
function frontLine(people: readonly Pose[]): [Point, Point] | null {
  let nearest: [Point, Point] | null = null;
  for (const a of people) {
    for (const b of people)
      if (a.figure.side < b.figure.side && (!nearest || gapBetween(a, b) < gapBetween(...nearest)))
        nearest = [a, b];
  }
  return nearest;
}
