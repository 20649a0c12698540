/** What each click makes of an order. */
import { checkOrder, whyNot } from '../../engine/actions/check-order.js';
import { HOLD, type Course, type Intent, type MountIntent, type Order } from '../../engine/orders.js';
import { isActive, type Figure, type FigureId, type Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank, GAITS, isBow, type Gait } from '../../engine/words.js';
import type { Hex } from '../../hex/hex.js';

export function gaitsOf(person: Person): readonly Gait[] {
  return person.mount === null ? GAITS.slice(0, 3) : GAITS;
}

export function waypointsOf({ course }: Order): readonly Hex[] {
  return 'waypoints' in course ? course.waypoints : [];
}

export function pathThrough(person: Person, order: Order, waypoints: readonly Hex[]): Order {
  const usual = person.mount === null || gaitRank(order.gait) <= 1 ? 'halt' : 'run-on';
  const then = 'then' in order.course ? order.course.then : usual;
  return { ...order, course: { kind: 'path', waypoints, then } };
}

/** A plotted path if it is within this round's reach, and otherwise a course to steer. */
export function routed(
  view: BattleView,
  person: Person,
  order: Order,
  waypoints = waypointsOf(order),
): Order {
  if (waypoints.length === 0) return order;
  const path = pathThrough(person, order, waypoints);
  if (path.course.kind !== 'path' || checkOrder(view, person, path) === null) return path;
  return { ...order, course: { ...path.course, kind: 'toward' } };
}

export function atGait(order: Order, gait: Gait): Order {
  const holds = order.course.kind === 'hold';
  if (gait === 'halt') return { ...order, gait, course: holds ? order.course : HOLD.course };
  return { ...order, gait, course: holds ? { kind: 'onward' } : order.course };
}

/** A course needs a gait to go at, so a halted order is given one. */
export function onCourse(view: BattleView, person: Person, order: Order, course: Course): Order {
  if (course.kind === 'hold') return { ...order, gait: 'halt', course };
  const going = gaitRank(view.gaitOf(person)) > 2 ? view.gaitOf(person) : 'trot';
  return { ...order, gait: order.gait === 'halt' ? going : order.gait, course };
}

/** The standing order, less whatever could no longer be given. */
export function stillValid(view: BattleView, person: Person): Order {
  const { order } = person;
  const possible = (intent: Intent | MountIntent): boolean => whyNot(view, person, intent) === null;
  // With its target gone, an intent falls on whichever foe comes first.
  const fresh = <T extends Intent | MountIntent>(intent: T): T => {
    const target = 'target' in intent ? intent.target : null;
    return target === null || isActive(view.figure(target)) ? intent : aimed(view, intent, null);
  };
  const pruned: Order = {
    ...order,
    gait: gaitsOf(person).includes(order.gait) ? order.gait : 'trot',
    intents: order.intents.map(fresh).filter(possible),
    mountIntent: (order.mountIntent ? [order.mountIntent] : []).map(fresh).find(possible) ?? null,
  };
  const steered = routed(view, person, pruned);
  return checkOrder(view, person, steered) === null ? steered : { ...pruned, course: { kind: 'onward' } };
}

export function targetIn(view: BattleView, person: Person, order: Order): FigureId | null {
  const named = [...order.intents, order.mountIntent, order.course].flatMap((part) =>
    part && 'target' in part && part.kind !== 'mount' ? (part.target ?? []) : [],
  );
  return named.find((id) => view.figure(id).side !== person.side && isActive(view.figure(id))) ?? null;
}

/** Only a rider can be unseated, whichever of the pair is the target. */
export function aimed<T extends Intent | MountIntent>(
  view: BattleView,
  intent: T,
  target: FigureId | null,
): T {
  if (!('target' in intent) || intent.kind === 'mount') return intent;
  const rider = intent.kind === 'unseat' && target !== null ? view.riderOf(view.figure(target)) : null;
  return { ...intent, target: rider?.id ?? target };
}

export function retargeted(view: BattleView, order: Order, target: FigureId | null): Order {
  const { course, intents, mountIntent } = order;
  return {
    ...order,
    course: 'target' in course ? (target === null ? { kind: 'onward' } : { ...course, target }) : course,
    intents: intents.map((intent) => aimed(view, intent, target)),
    mountIntent: mountIntent && aimed(view, mountIntent, target),
  };
}

/** What a click on a foe most likely means: shoot if a bow is in hand, and otherwise charge. */
export function attacking(
  view: BattleView,
  person: Person,
  order: Order,
  foe: Figure,
  keepGait: boolean,
): Order {
  const target = foe.id;
  const can = (intent: Intent): boolean => whyNot(view, person, intent) === null;
  const turned = { ...retargeted(view, order, target), rout: false };
  const shoot: Intent = { kind: 'shoot', target };
  if (isBow(person.kit.held) && can(shoot)) return { ...turned, intents: [shoot] };
  const strike: Intent = { kind: 'strike', target };
  const atGrips =
    gaitRank(view.gaitOf(person)) <= 1 &&
    view.distance(person, foe) <= view.book.reach(view, person, person.kit.held);
  const usual = atGrips ? 'walk' : person.mount === null ? 'trot' : 'gallop';
  const gait = keepGait && order.gait !== 'halt' ? order.gait : usual;
  return { ...turned, gait, course: { kind: 'charge', target }, intents: can(strike) ? [strike] : [] };
}

export function catching(view: BattleView, person: Person, horse: Figure): Order {
  const follow = onCourse(view, person, HOLD, { kind: 'follow', target: horse.id, distance: 1 });
  return { ...follow, intents: [{ kind: 'mount', target: horse.id }] };
}
