import { stream } from '../../dice/stream.js';
import { checkOrder } from '../../engine/actions/check-order.js';
import { personIn } from '../../engine/apply.js';
import type { Intent, MountIntent, Order } from '../../engine/orders.js';
import { tickOf, type Figure, type FigureId, type Person } from '../../engine/state.js';
import { BattleView } from '../../engine/view.js';
import type { Gait } from '../../engine/words.js';
import { approach, horizonOf, type Meeting } from './approach.js';
import { chancesOf, type Chances } from './chances.js';
import { assumedOf, supposedOrders } from './defender.js';
import type { Attempt, Duel } from './duel.js';
import { enumerate, type Enumeration } from './enumerate.js';
import { boutsFrom, type Bout } from './exchange.js';

/** The chances of the first exchange that an order brings. */
export interface OrderOdds extends Chances {
  target: FigureId;
  kind: Attempt['kind'];
  /** The attacker's, as the two meet. */
  gait: Gait;
  phasesAway: number;
  assumptions: string[];
}

type Attack = Extract<Intent | MountIntent, { target: unknown }> & { kind: Attempt['kind'] };

const ATTACKS: readonly string[] = ['strike', 'shoot', 'throw', 'unseat', 'bash', 'trample', 'kick'];
/** As much work as a hover can wait for, and as much as fits in about a second. */
export const BUDGETS = { quick: 1000, thorough: 60_000 };

/**
 * The odds of an order before it is given, or why it has none. They come from playing the two units under the
 * real rules, once for each way that the dice can fall. Those in `commanded` are taken to keep their orders.
 */
export function orderOdds(
  view: BattleView,
  person: Person,
  order: Order,
  commanded: readonly FigureId[] = [],
  budget = BUDGETS.quick,
): OrderOdds | { none: string } {
  const refusal = checkOrder(view, person, order);
  if (refusal) return { none: refusal };
  const attacks = [...order.intents, order.mountIntent].filter(isAttack);
  const target = targetOf(view, person, order, attacks);
  if (!attacks[0] || !target) return { none: 'This order makes no attack.' };

  const defender = view.personOf(target);
  const unitOf = (figure: Figure): FigureId[] =>
    [figure, view.mountOf(figure)].flatMap((one) => one?.id ?? []);
  // Under another seed, so that the lots of rounds to come stay hidden.
  const preview = new BattleView({ ...view.setup, seed: 'preview' }, view.book, view.state);
  const duel = { view: preview, ours: unitOf(person), theirs: unitOf(defender ?? target) };
  const defences = defender
    ? supposedOrders(view, defender, { ...person, order }, commanded.includes(defender.id))
    : [null];
  for (const defence of defences) {
    const meeting = approach(duel, aimedAt(order, defender ?? target), defence);
    if (!meeting) continue;
    const { first, run } = boutsFrom(duel, meeting.state);
    const bouts = enumerate(first, run, budget, stream('odds', 'preview'));
    const attempt = meeting.attempt ?? { kind: attacks[0].kind, gait: order.gait };
    return {
      target: target.id,
      ...attempt,
      phasesAway: tickOf(meeting.state) - view.tick,
      ...chancesOf(bouts, attempt.kind),
      assumptions: assumptionsOf(duel, meeting, person, defender, bouts),
    };
  }
  return { none: `This order brings no attack on ${target.name} within ${horizonOf(view)} rounds.` };
}

function isAttack(intent: Intent | MountIntent | null): intent is Attack {
  return intent !== null && ATTACKS.includes(intent.kind);
}

function targetOf(
  view: BattleView,
  person: Person,
  { course }: Order,
  attacks: readonly Attack[],
): Figure | null {
  const named = [...attacks, course].flatMap((part) => ('target' in part ? (part.target ?? []) : []));
  return (
    named.map((id) => view.figure(id)).find(({ side }) => side !== person.side) ?? view.nearestFoe(person)
  );
}

/** Points "whichever foe comes first" at the one foe that is being weighed. */
function aimedAt(order: Order, foe: Figure): Order {
  const aimed = (intent: Intent): Intent => {
    if (!isAttack(intent) || intent.target !== null) return intent;
    const atMount = intent.kind === 'strike' && intent.prefer === 'mount' && foe.kind === 'person';
    return { ...intent, target: (atMount ? foe.mount : null) ?? foe.id };
  };
  return { ...order, intents: order.intents.map(aimed), rout: false };
}

function assumptionsOf(
  { view }: Duel,
  { state, rollsOnTheWay }: Meeting,
  person: Person,
  defender: Person | null,
  { results }: Enumeration<Bout>,
): string[] {
  const answers = results.some(({ value }) => value.answered);
  return [
    ...(defender ? assumedOf(personIn(state, defender.id), answers) : []),
    ...(rollsOnTheWay.length > 0
      ? [`${person.name} comes safely through the rolls on the way: ${rollsOnTheWay.join(', ')}.`]
      : []),
    view.people.length > 2
      ? 'Both make their usual choices. Everyone else stands still, and takes only free attacks.'
      : 'Both make their usual choices.',
  ];
}
