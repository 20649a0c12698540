import { hasMissiles } from '../engine/kit.js';
import type { Intent, Order } from '../engine/orders.js';
import type { Person } from '../engine/state.js';
import type { BattleView } from '../engine/view.js';
import { GAITS, isBow, slowerOf } from '../engine/words.js';
import { bestBlow } from './blows.js';
import { DESPERATE_NERVE, mindTheGoing } from './going.js';
import { bestShot, intentsForShot, POINT_BLANK, worthOfShot, type Shot } from './shots.js';
import type { Survey } from './survey.js';
import { pickFoe, secondsAway, willRideIn } from './targets.js';

/** The ranges that an archer weighs, in hexes, longest first. */
const RANGES = [60, 40, 28, 20, 14, 10, 7, 5];

/** A halted horse needs this many hexes to turn and get away from a rush. */
const STAND_OFF = 15;
const WORTH_WAITING = 40;
/** A shot is taken once it is worth this share of a point-blank one. */
const FAIR_SHOT = 0.7;
const LONG_SHOT = 0.2;

// Getting away from a rider takes as long again, to reach a canter.
const SECONDS_TO_TURN = 2;

/** An order to fight from a distance. Null once that is no longer the best thing to do. */
export function skirmish(survey: Survey, person: Person, foes: readonly Person[]): Order | null {
  const { view } = survey;
  const [nearest] = foes;
  if (!nearest || !hasMissiles(person.kit)) return null;
  const at = view.hexOf(person);
  const cornered =
    view.distance(person, nearest) <=
      (person.mount === null || nearest.mount !== null ? 2 : view.gaitOf(person) === 'halt' ? 1 : 0) &&
    view.ground.inSight(at, view.hexOf(nearest));
  if (cornered && bestBlow(view, person, nearest, 'halt')) return null;

  const inSight = foes.filter((foe) => view.ground.inSight(at, view.hexOf(foe)));
  const quarry = survey.quarryOf(person);
  const keepsOn =
    quarry &&
    inSight.includes(quarry) &&
    view.distance(person, quarry) <= 1.25 * view.distance(person, nearest);
  const foe = keepsOn
    ? quarry
    : pickFoe(
        survey,
        person,
        inSight,
        (other) => (bestShot(view, person, other)?.worth ?? 0) / (8 + view.distance(person, other)),
      );
  const shot = bestShot(view, person, foe ?? nearest);
  if (!shot) return null;
  if (!foe)
    return approach(
      view,
      person,
      nearest,
      1,
      intentsForShot(view, person, shot, false),
      'Looking for a clear shot',
    );

  const gap = view.distance(person, foe);
  const threat = foes.find((other) => isThreat(view, other, person));
  if (threat && person.mount !== null) return keepAway(view, person, threat, shot, gap);
  if (person.mount !== null && foe.mount !== null && foe.tactic === 'flee')
    return runDown(view, person, foe, shot, gap);
  const worth = worthOfShot(view, person, shot, 'halt', gap);
  const waits =
    person.tactic === 'hold' ||
    willRideIn(view, foe) ||
    (gap <= WORTH_WAITING && isComing(view, nearest, person));
  const horseArcher = person.mount !== null && shot.kind === 'shoot';
  const rush = horseArcher ? view.book.pace(view, view.moverOf(nearest), 'trot') : 0;
  const standOff = horseArcher ? standOffFrom(view, person, shot, nearest.mount === null ? rush : 0) : 0;
  const nearEnough = worth > 0 && standOff > 0 && view.distance(person, nearest) <= standOff + 1;
  if (nearEnough || worth >= FAIR_SHOT * shot.worth || (waits && survey.foesWillCome(person.side))) {
    const takesShot = nearEnough || worth >= LONG_SHOT * shot.worth;
    const intents: Intent[] = takesShot
      ? intentsForShot(view, person, shot, secondsAway(view, nearest, person) > 2 * view.book.roundSeconds)
      : loading(shot);
    const reason = takesShot ? `Shooting at ${shot.target.name}` : 'Waiting for a fair shot';
    return { gait: 'halt', course: { kind: 'hold' }, mountIntent: null, intents, reason };
  }
  const range = RANGES.find(
    (hexes) => hexes < gap && worthOfShot(view, person, shot, 'halt', hexes) >= FAIR_SHOT * shot.worth,
  );
  const moving = worthOfShot(view, person, shot, 'trot', gap) >= LONG_SHOT * shot.worth;
  const intents: Intent[] = moving ? intentsForShot(view, person, shot, false) : loading(shot);
  const wanted = Math.max(standOff, range ?? Math.min(POINT_BLANK, gap - 1));
  // Whoever is nearest may come on all round, so the range is kept from them.
  const closing = horseArcher && isComing(view, nearest, person) ? Math.max(POINT_BLANK, rush) : 0;
  const from = wanted === standOff || view.distance(person, nearest) > wanted + closing + 2 ? nearest : foe;
  return approach(view, person, from, wanted + closing, intents, `Closing the range on ${foe.name}`);
}

/** How near a horse archer will come: beyond a round's run on foot, or 0 if no shot would tell from there. */
function standOffFrom(view: BattleView, person: Person, shot: Shot, run: number): number {
  const hexes = Math.max(STAND_OFF, run + 2 * POINT_BLANK);
  return worthOfShot(view, person, shot, 'halt', hexes) > 0 ? hexes : 0;
}

function isComing(view: BattleView, foe: Person, person: Person): boolean {
  const charges = view.tick === 0 ? foe.tactic === 'charge' : foe.order.course.kind === 'charge';
  return charges && Math.abs(view.bearing(foe, person)) <= 1;
}

function isThreat(view: BattleView, foe: Person, person: Person): boolean {
  const comes =
    !isBow(foe.kit.held) && foe.posture === 'standing' && Math.abs(view.bearing(foe, person)) <= 1;
  const moving = view.gaitOf(foe) !== 'halt' || view.distance(foe, person) <= 3;
  // Someone already riding off keeps on until there is time to halt, shoot and start again.
  const turns = (foe.mount === null ? 1 : 2) + (person.order.course.kind === 'flee' ? 1 : 0);
  return (
    comes &&
    moving &&
    secondsAway(view, foe, person, POINT_BLANK + 2) <= view.book.roundSeconds + turns * SECONDS_TO_TURN
  );
}

function approach(
  view: BattleView,
  person: Person,
  foe: Person,
  distance: number,
  intents: Intent[],
  reason: string,
): Order {
  const outrun =
    Math.abs(view.bearing(foe, person)) >= 2 &&
    view.speedOf(foe) > view.book.pace(view, view.moverOf(person), 'trot');
  const gait = person.mount === null ? 'trot' : outrun ? 'gallop' : 'canter';
  const order: Order = {
    gait,
    course: { kind: 'follow', target: foe.id, distance },
    mountIntent: null,
    intents,
    reason,
  };
  return mindTheGoing(view, person, order, view.hexOf(foe));
}

/** A halt would let a fugitive get away, so shots are taken on the move. */
function runDown(view: BattleView, rider: Person, foe: Person, shot: Shot, gap: number): Order {
  const intents =
    worthOfShot(view, rider, shot, view.gaitOf(rider), gap) > 0
      ? intentsForShot(view, rider, shot, false)
      : loading(shot);
  const course = { kind: 'follow', target: foe.id, distance: POINT_BLANK } as const;
  const order: Order = {
    gait: 'gallop',
    course,
    mountIntent: null,
    intents,
    reason: `Running down ${foe.name}`,
  };
  return mindTheGoing(view, rider, order, view.hexOf(foe), DESPERATE_NERVE);
}

function loading(shot: Shot): Intent[] {
  return shot.kind === 'shoot' ? [{ kind: 'load' }] : [];
}

/** Rides off at the slowest gait that outpaces the threat, since that is the best to shoot from. */
function keepAway(view: BattleView, rider: Person, threat: Person, shot: Shot, gap: number): Order {
  const horse = view.moverOf(rider);
  const pressed = threat.mount === null && view.distance(rider, threat) <= 2 * POINT_BLANK;
  const needed = view.speedOf(threat) * (pressed ? 1.5 : 1);
  // Two horses at the gallop would only tour the field.
  const fastest = threat.mount === null ? 'gallop' : 'canter';
  const gait = slowerOf(
    GAITS.slice(2).find((each) => view.book.pace(view, horse, each) >= needed) ?? fastest,
    fastest,
  );
  const intents =
    worthOfShot(view, rider, shot, gait, gap) > 0 ? intentsForShot(view, rider, shot, false) : [];
  return {
    gait,
    course: { kind: 'flee', target: threat.id },
    mountIntent: null,
    intents,
    reason: `Keeping away from ${threat.name}`,
  };
}
