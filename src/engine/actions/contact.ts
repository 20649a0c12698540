import type { Hex } from '../../hex/hex.js';
import type { Battle } from '../battle.js';
import { LONGEST_REACH } from '../rulebook.js';
import { settle } from '../settle.js';
import { isActive, type Figure, type Person } from '../state.js';
import type { BattleView } from '../view.js';
import { actInTurn, type Contender } from './initiative.js';
import { planMelee, type Plan } from './plan.js';

/** The blows that a step brings within reach, the mover's and its foes' alike, struck at that very hex. */
export function makeContact(battle: Battle, mover: Figure, from: Hex): void {
  const person = battle.personOf(mover);
  if (!person) return;
  const foes = battle.foesWithin(mover, LONGEST_REACH + 1);
  if (foes.length === 0) return;

  const struck = tradeBlows(battle, person, foes);
  if (!battle.book.afterStep || !isActive(mover) || battle.personOf(mover) !== person) return;
  battle.book.afterStep(battle, mover, from, struck ? foes.filter(isActive) : foes);
  settle(battle);
}

function tradeBlows(battle: Battle, passer: Person, foes: readonly Person[]): boolean {
  const passers = [passer];
  let contenders = entered(null, battle, passer, foes);
  for (const foe of foes) contenders = entered(contenders, battle, foe, passers);
  if (contenders) actInTurn(battle, contenders);
  return contenders !== null;
}

function entered(
  contenders: Contender[] | null,
  view: BattleView,
  actor: Person,
  targets: readonly Person[],
): Contender[] | null {
  const plan = planBlow(view, actor, targets);
  return plan ? [...(contenders ?? []), contender(view, actor, targets, plan)] : contenders;
}

function contender(view: BattleView, actor: Person, targets: readonly Person[], plan: Plan): Contender {
  return { plan, replan: () => planBlow(view, actor, targets) };
}

function planBlow(view: BattleView, person: Person, foes: readonly Person[]): Plan | null {
  for (const intent of person.order.intents) {
    if (intent.kind !== 'strike' && intent.kind !== 'unseat') continue;
    const plan = view.book.hasTime(view, person, intent.kind) ? planMelee(view, person, intent, foes) : null;
    if (plan) return plan;
  }
  return null;
}
