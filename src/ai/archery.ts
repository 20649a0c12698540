import { whyNot } from '../engine/actions/check-order.js';
import { carried, hasMissiles } from '../engine/kit.js';
import type { Intent, Order } from '../engine/orders.js';
import type { Figure, Person } from '../engine/state.js';
import type { BattleView } from '../engine/view.js';
import { GAITS, isBow, isMeleeWeapon, type Gait, type Weapon } from '../engine/words.js';
import { bestBlow, HORSE } from './blows.js';
import { mindTheGoing } from './going.js';
import type { Survey } from './survey.js';
import { pickFoe, secondsAway, willRideIn } from './targets.js';

/** The ranges that an archer weighs, in hexes, longest first. */
const RANGES = [60, 40, 28, 20, 14, 10, 7, 5];
const POINT_BLANK = 5;
/** A shot is taken once it is worth this share of a point-blank one. */
const FAIR_SHOT = 0.7;
const LONG_SHOT = 0.2;
const LEAST_WORTH = 0.003;
// To turn about and reach a canter.
const SECONDS_TO_GET_AWAY = 4;

export interface Shot {
  kind: 'shoot' | 'throw';
  weapon: Weapon;
  target: Figure;
  /** At point-blank range from a halt. */
  worth: number;
}

/** What a person would shoot or throw at this foe or the foe's horse, or null if nothing would be worth it. */
export function bestShot(view: BattleView, person: Person, foe: Person): Shot | null {
  const { kit } = person;
  const bow = kit.arrows > 0 ? carried(kit, isBow) : null;
  const weapon = bow ?? (sparesJavelin(person) ? 'javelin' : null);
  const kind = bow ? 'shoot' : 'throw';
  if (!weapon || whyNot(view, person, { kind, target: null }) !== null) return null;
  const horse = view.mountOf(foe);
  const distance = Math.min(POINT_BLANK, view.book.range(view, person, weapon));
  const atFoe = view.book.worth(view, person, { kind, weapon, target: foe, gait: 'halt', distance });
  const atHorse = horse
    ? view.book.worth(view, person, { kind, weapon, target: horse, gait: 'halt', distance })
    : 0;
  const shot: Shot =
    horse && HORSE * atHorse > atFoe
      ? { kind, weapon, target: horse, worth: atHorse }
      : { kind, weapon, target: foe, worth: atFoe };
  return shot.worth >= LEAST_WORTH ? shot : null;
}

/** The last weapon is kept for fighting with. */
function sparesJavelin({ kit }: Person): boolean {
  const weapons = [kit.held, ...kit.stowed].filter(isMeleeWeapon);
  return weapons.length > 1 && weapons.includes('javelin');
}

export function worthOfShot(
  view: BattleView,
  person: Person,
  { kind, weapon, target }: Shot,
  gait: Gait,
  distance: number,
): number {
  return distance > view.book.range(view, person, weapon)
    ? 0
    : view.book.worth(view, person, { kind, weapon, target, gait, distance });
}

export function intentsForShot(view: BattleView, person: Person, shot: Shot, aiming: boolean): Intent[] {
  const target = shot.target.id;
  const intents: Intent[] = person.kit.held === shot.weapon ? [] : [{ kind: 'ready', weapon: shot.weapon }];
  if (aiming && whyNot(view, person, { kind: 'aim', target }) === null) intents.push({ kind: 'aim', target });
  intents.push({ kind: shot.kind, target });
  return intents;
}

/** An order to fight from a distance. Null once that is no longer the best thing to do. */
export function skirmish(survey: Survey, person: Person, foes: readonly Person[]): Order | null {
  const { view } = survey;
  const [nearest] = foes;
  if (!nearest || !hasMissiles(person.kit)) return null;
  const at = view.hexOf(person);
  const cornered =
    view.distance(person, nearest) <= (person.mount === null || nearest.mount !== null ? 2 : 1) &&
    view.ground.inSight(at, view.hexOf(nearest));
  if (cornered && bestBlow(view, person, nearest, 'halt')) return null;

  const inSight = foes.filter((foe) => view.ground.inSight(at, view.hexOf(foe)));
  const foe = pickFoe(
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
  const worth = worthOfShot(view, person, shot, 'halt', gap);
  const waits = person.tactic === 'hold' || willRideIn(view, foe);
  if (worth >= FAIR_SHOT * shot.worth || (waits && survey.foesWillCome(person.side))) {
    const takesShot = worth >= LONG_SHOT * shot.worth;
    const intents: Intent[] = takesShot
      ? intentsForShot(view, person, shot, secondsAway(view, nearest, person) > 2 * view.book.roundSeconds)
      : shot.kind === 'shoot'
        ? [{ kind: 'load' }]
        : [];
    const reason = takesShot ? `Shooting at ${shot.target.name}` : 'Waiting for a fair shot';
    return { gait: 'halt', course: { kind: 'hold' }, mountIntent: null, intents, reason };
  }
  const range = RANGES.find(
    (hexes) => hexes < gap && worthOfShot(view, person, shot, 'halt', hexes) >= FAIR_SHOT * shot.worth,
  );
  const moving = worthOfShot(view, person, shot, 'trot', gap) >= LONG_SHOT * shot.worth;
  const intents: Intent[] = moving
    ? intentsForShot(view, person, shot, false)
    : shot.kind === 'shoot'
      ? [{ kind: 'load' }]
      : [];
  const wanted = range ?? Math.min(POINT_BLANK, gap - 1);
  // Whoever is nearest may come on all round, so the range is kept from them.
  const stride =
    isBow(nearest.kit.held) || person.mount === null || shot.kind === 'throw' ? 0 : view.speedOf(nearest);
  const closing = Math.abs(view.bearing(nearest, person)) <= 1 ? stride : 0;
  const from = view.distance(person, nearest) > wanted + closing + 2 ? nearest : foe;
  return approach(view, person, from, wanted + closing, intents, `Closing the range on ${foe.name}`);
}

function isThreat(view: BattleView, foe: Person, person: Person): boolean {
  const comes =
    !isBow(foe.kit.held) && foe.posture === 'standing' && Math.abs(view.bearing(foe, person)) <= 1;
  const moving = view.gaitOf(foe) !== 'halt' || view.distance(foe, person) <= 3;
  return (
    comes &&
    moving &&
    secondsAway(view, foe, person) <= view.book.roundSeconds + (foe.mount === null ? 1 : SECONDS_TO_GET_AWAY)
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

/** Rides off at the slowest gait that outpaces the threat, since that is the best to shoot from. */
function keepAway(view: BattleView, rider: Person, threat: Person, shot: Shot, gap: number): Order {
  const horse = view.moverOf(rider);
  const needed = view.speedOf(threat);
  const gait = GAITS.slice(2, 4).find((each) => view.book.pace(view, horse, each) >= needed) ?? 'canter';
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
