import { whyNot } from '../engine/actions/check-order.js';
import { setOrder, wantsOrder } from '../engine/actions/give-order.js';
import type { Battle } from '../engine/battle.js';
import { HOLD, type Intent, type Order } from '../engine/orders.js';
import type { Person } from '../engine/state.js';
import type { BattleView } from '../engine/view.js';

/** Gives an order to everyone who wants one, except those whom a person commands. All decide before any is given. */
export function commandEveryone(battle: Battle, isCommanded?: (person: Person) => boolean): void {
  const orders = battle.people
    .filter((person) => wantsOrder(battle, person) && !isCommanded?.(person))
    .map((person) => ({ person, order: commander(battle, person) }));
  for (const { person, order } of orders) setOrder(battle, person, order);
}

/** The order that the commander would give. It never sees the battle's dice. */
export function commander(view: BattleView, person: Person): Order {
  const foe = view.nearestFoe(person);
  if (!foe) return HOLD;
  const legal = (...intents: Intent[]): Intent[] => intents.filter((intent) => !whyNot(view, person, intent));
  const gait = person.mount === null ? 'trot' : 'canter';
  const target = foe.id;
  const near = view.distance(person, foe) <= 2;
  const shots = near ? [] : legal({ kind: 'shoot', target });
  const intents = [...legal({ kind: 'stand' }), ...shots, ...legal({ kind: 'strike', target })];
  const goal = view.setup.sides[person.side]?.goal;
  if (person.tactic === 'flee' || intents.length === 0) {
    const edge = typeof goal === 'object' ? goal.escape : 'north';
    return { gait, course: { kind: 'leave', edge }, mountIntent: null, intents, reason: 'Running for it' };
  }
  if (shots.length > 0) {
    return {
      gait: 'trot',
      course: { kind: 'follow', target, distance: 15 },
      mountIntent: null,
      intents,
      reason: 'Shooting',
    };
  }
  if (person.tactic === 'hold' && view.distance(person, foe) > 6 && foe.mount !== null) {
    return { ...HOLD, intents: [...intents, ...legal({ kind: 'brace' })], reason: 'Holding' };
  }
  const mountIntent = (['bash', 'trample'] as const)
    .map((kind) => ({ kind, target }))
    .find((intent) => foe.mount === null && person.id % 4 === 0 && !whyNot(view, person, intent));
  return {
    gait,
    course: { kind: 'charge', target },
    mountIntent: mountIntent ?? null,
    intents,
    reason: 'Charging',
  };
}
