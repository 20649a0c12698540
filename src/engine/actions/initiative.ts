import type { Battle } from '../battle.js';
import { sortBy } from '../sort.js';
import { isActive, type Person } from '../state.js';
import { perform } from './perform.js';
import { planFor, planKick, type Plan } from './plan.js';

/** Someone who could act, and how to ask them again once those before them have. */
export interface Contender {
  plan: Plan;

  replan(): Plan | null;
}

/** Acts in the rulebook's order, ties falling to the lot. Each act sees the last one's result. */
export function actInTurn(battle: Battle, contenders: Contender[]): void {
  const [first] = contenders;
  if (first && contenders.length === 1) return perform(battle, first.plan);
  const ranked = contenders.map((contender) => ({
    contender,
    rank: battle.book.initiative(battle, contender.plan.actor, contender.plan.act.target),
    lot: battle.lotOf(contender.plan.actor),
  }));
  sortBy(ranked, (a, b) => b.rank - a.rank || a.lot - b.lot);
  ranked.forEach(({ contender }, place) => {
    if (!isActive(contender.plan.actor)) return;
    const plan = place === 0 ? contender.plan : contender.replan();
    if (plan) perform(battle, plan);
  });
}

/** The acts that close a phase, once everyone has moved. */
export function actEveryone(battle: Battle): void {
  const contenders: Contender[] = [];
  for (const person of battle.people) {
    if (!isActive(person)) continue;
    const plan = planFor(battle, person);
    if (plan) contenders.push(contender(battle, person, plan, planFor));
    const kick = person.order.mountIntent?.kind === 'kick' ? planKick(battle, person) : null;
    if (kick) contenders.push(contender(battle, person, kick, planKick));
  }
  if (contenders.length > 0) actInTurn(battle, contenders);
}

function contender(battle: Battle, person: Person, plan: Plan, planner: typeof planFor): Contender {
  return { plan, replan: () => (isActive(person) ? planner(battle, person) : null) };
}
