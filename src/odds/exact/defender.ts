/** What the odds take the target to do, and how they say so. */
import { commander } from '../../ai/commander.js';
import { whyNot } from '../../engine/actions/check-order.js';
import { wantsOrder } from '../../engine/actions/give-order.js';
import { hasMissiles } from '../../engine/kit.js';
import type { Course, Intent, MountIntent, Order } from '../../engine/orders.js';
import type { FigureId, Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank } from '../../engine/words.js';

const STRIKE: Intent = { kind: 'strike', target: null };

/** The orders to suppose, likeliest first: what it is about, standing its ground, and attacking one who waits. */
export function supposedOrders(
  view: BattleView,
  defender: Person,
  attacker: Person,
  isCommanded: boolean,
): Order[] {
  const given = !isCommanded && wantsOrder(view, defender) ? commander(view, defender) : defender.order;
  const isAttacker = (id: FigureId): boolean => id === attacker.id || id === attacker.mount;
  const turned = <I extends Intent | MountIntent>(intent: I): I =>
    'target' in intent && intent.kind !== 'mount' && intent.target !== null && !isAttacker(intent.target)
      ? { ...intent, target: null }
      : intent;
  // A commander would give a fresh order as the attacker came on.
  const strikes = !isCommanded && !given.rout && whyNot(view, defender, STRIKE) === null;
  const standing: Order = {
    gait: 'halt',
    course: { kind: 'hold' },
    mountIntent: given.mountIntent && turned(given.mountIntent),
    intents: [...given.intents.map(turned), ...(strikes ? [STRIKE] : [])],
  };
  const { course, gait, riskTurns } = given;
  const moving = view.gaitOf(defender);
  const orders: Order[] = [];
  if (!('target' in course) || isAttacker(course.target))
    orders.push({ ...standing, gait, course, riskTurns });
  else if (gaitRank(moving) > 1) orders.push({ ...standing, gait: moving, course: { kind: 'onward' } });
  if (course.kind !== 'hold') orders.push(standing);
  if (attacker.order.course.kind !== 'hold') return orders;
  const charge = { kind: 'charge', target: attacker.id } as const;
  return [...orders, { ...standing, gait: defender.mount === null ? 'trot' : 'canter', course: charge }];
}

const COURSES: Record<Course['kind'], string> = {
  hold: 'stands fast',
  onward: 'keeps straight on',
  path: 'keeps to the route',
  toward: 'keeps to the route',
  charge: 'charges',
  follow: 'closes in',
  flee: 'keeps running',
  leave: 'makes for the edge of the field',
};

/** `defender` is as the two meet. */
export function assumedOf(defender: Person, answers: boolean): string[] {
  const { name, kit, order } = defender;
  const deeds = [
    COURSES[order.course.kind],
    ...(kit.bracedSince === null ? [] : ['has the weapon set']),
    ...(kit.evading ? ['is evading'] : []),
    answers ? 'strikes back if able' : 'gets in no blow',
  ];
  return [
    `${name} ${new Intl.ListFormat('en-GB').format(deeds)}.`,
    ...(hasMissiles(kit) ? [`Shots from ${name} are not counted.`] : []),
  ];
}
