/** Writing the selected unit's order, and giving it. */
import { batch } from '@preact/signals';
import { checkOrder } from '../../engine/actions/check-order.js';
import type { Order } from '../../engine/orders.js';
import { isActive, type FigureId, type Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import type { Gait } from '../../engine/words.js';
import type { Hex } from '../../hex/hex.js';
import { current, select, view } from '../battle/current-battle.js';
import { land } from '../battle/playback.js';
import { act } from './act.js';
import { addingWaypoints, draft, drafts, unit, type Draft } from './draft.js';
import {
  atGait,
  attacking,
  gaitsOf,
  onCourse,
  retargeted,
  routed,
  targetIn,
  waypointsOf,
} from './order-edits.js';
import { troops } from './take-command.js';

type Edit = (order: Order, person: Person, view: BattleView) => Order;

export function edit(change: Edit, also: Partial<Draft> = {}): void {
  land();
  const [person, before] = [unit.peek(), draft.peek()];
  if (!person || !before || current.peek().question) return;
  // The commander's reason no longer speaks for an order that a person has changed.
  const unexplained = { ...before.order };
  delete unexplained.reason;
  const order = change(unexplained, person, view.peek());
  drafts.value = new Map(drafts.peek()).set(person.id, { ...before, order, ...also });
}

export function dropDraft(): void {
  drafts.value = new Map([...drafts.peek()].filter(([id]) => id !== unit.peek()?.id));
}

export function pickGait(gait: Gait): void {
  edit(
    (order, person, now) =>
      routed(now, person, atGait(order, gaitsOf(person).includes(gait) ? gait : 'trot')),
    { gaitPicked: true },
  );
}

export function pickHex(hex: Hex, adding: boolean): void {
  edit((order, person, now) => {
    const moving = order.gait === 'halt' ? onCourse(now, person, order, { kind: 'onward' }) : order;
    return routed(now, person, moving, adding ? [...waypointsOf(order), hex] : [hex]);
  });
}

export function attack(target: FigureId): void {
  const keepGait = draft.peek()?.gaitPicked ?? false;
  edit((order, person, now) => attacking(now, person, order, now.figure(target), keepGait), { target });
}

export function retarget(target: FigureId | null): void {
  edit((order, _, now) => retargeted(now, order, target), { target });
}

/** Nearest first. */
export function foesOf(now: BattleView, person: Person): Person[] {
  return now.people
    .filter((other) => other.side !== person.side && isActive(other))
    .sort((a, b) => now.distance(person, a) - now.distance(person, b));
}

export function nextTarget(way: 1 | -1): void {
  land();
  const person = unit.peek();
  if (!person) return;
  const foes = foesOf(view.peek(), person);
  const target = drafts.peek().get(person.id)?.target ?? -1;
  const at = foes.findIndex(({ id, mount }) => id === target || mount === target);
  const next = foes.at(at < 0 ? 0 : (at + way) % foes.length);
  if (next) attack(next.id);
}

export function swapTarget(): void {
  const target = draft.peek()?.target ?? null;
  const partner = target === null ? null : view.peek().partnerOf(view.peek().figure(target));
  if (partner) retarget(partner.id);
}

export function suggest(): void {
  land();
  const person = unit.peek();
  if (!person) return;
  const order = current.peek().suggest(person.id);
  edit(() => order, { target: targetIn(view.peek(), person, order), gaitPicked: false });
}

export function isIdle({ order }: Person): boolean {
  return ['hold', 'onward'].includes(order.course.kind) && order.intents.length === 0 && !order.mountIntent;
}

/** Gives every drafted order, as one step of undo. Returns false, at the unit in question, if one is refused. */
export function giveOrders(): boolean {
  const written = drafts.peek();
  const orders = troops().flatMap((person) => {
    const order = written.get(person.id)?.order;
    return order ? { person, order } : [];
  });
  const refused = orders.find(({ person, order }) => checkOrder(view.peek(), person, order));
  if (refused) select(refused.person.id);
  if (orders.length === 0) return true;
  return batch(() => {
    const given = act((battle) =>
      battle.together(() => orders.forEach(({ person, order }) => battle.order(person.id, order))),
    );
    if (!given) return false;
    addingWaypoints.value = false;
    const latest = Math.max(...written.keys());
    const idle = troops().find((person) => person.id > latest && isIdle(person));
    if (idle) select(idle.id);
    return true;
  });
}
