import { stream } from '../../dice/stream.js';
import { checkOrder } from '../../engine/actions/check-order.js';
import { personIn } from '../../engine/apply.js';
import type { Intent, MountIntent, Order } from '../../engine/orders.js';
import { tickOf, type Figure, type FigureId, type Person } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import type { Gait } from '../../engine/words.js';
import { approach, horizonOf, type Meeting } from './approach.js';
import { assumedOf, supposedOrders } from './defender.js';
import type { Attempt, Duel } from './duel.js';
import { enumerate, type Budget, type Enumeration } from './enumerate.js';
import { boutsFrom, type Bout, type ComingRoll, type Fortunes } from './exchange.js';

/** The chances of the first exchange that an order brings. */
export interface OrderOdds {
  target: FigureId;
  kind: Attempt['kind'];
  /** The attacker's, as the two meet. */
  gait: Gait;
  phasesAway: number;
  /** The attack lands, past any defence. Armour may still stop it. */
  hit: number;
  theirs: Fortunes;
  /** The risk to oneself. */
  ours: Fortunes;
  /** The worst that befalls the target, from least to most. The chances sum to 1. */
  outcomes: { text: string; chance: number }[];
  /** The rolls of the likeliest exchange in which the attack lands, in order, with their modifiers. */
  rolls: ComingRoll[];
  assumptions: string[];
  /** The most by which any chance is out, at 95% confidence. 0 if they are exact. */
  margin: number;
}

type Attack = Extract<Intent | MountIntent, { target: unknown }> & { kind: Attempt['kind'] };

const ATTACKS: readonly string[] = ['strike', 'shoot', 'throw', 'unseat', 'bash', 'trample', 'kick'];
const BUDGET: Budget = { branches: 400, samples: 200 };

/** A bout counts under the last of these that is true of it. */
const OUTCOMES: readonly [string, (bout: Bout) => unknown][] = [
  ['No hit', () => true],
  ['Hit, unhurt', ({ hit }) => hit],
  ['Horse hurt', ({ theirs }) => theirs.horseHurt],
  ['Wounded', ({ theirs }) => theirs.hurt],
  ['Knocked down', ({ theirs }) => theirs.knockedDown],
  ['Unhorsed', ({ theirs }) => theirs.unhorsed],
  ['Out of the fight', ({ theirs }) => theirs.down],
];

/**
 * The odds of an order before it is given, or why it has none. They come from playing the two units under the
 * real rules, once for each way that the dice can fall. Those in `commanded` are taken to keep their orders.
 */
export function orderOdds(
  view: BattleView,
  person: Person,
  order: Order,
  commanded: readonly FigureId[] = [],
  budget = BUDGET,
): OrderOdds | { none: string } {
  const refusal = checkOrder(view, person, order);
  if (refusal) return { none: refusal };
  const attacks = [...order.intents, order.mountIntent].filter(isAttack);
  const target = targetOf(view, person, order, attacks);
  if (!attacks[0] || !target) return { none: 'This order makes no attack.' };

  const defender = view.personOf(target);
  const unitOf = (figure: Figure): FigureId[] =>
    [figure, view.mountOf(figure)].flatMap((one) => one?.id ?? []);
  const duel = { view, ours: unitOf(person), theirs: unitOf(defender ?? target) };
  const defences = defender
    ? supposedOrders(view, defender, person, commanded.includes(defender.id))
    : [null];
  for (const defence of defences) {
    const meeting = approach(duel, aimedAt(order, defender ?? target), defence);
    if (!meeting) continue;
    const bouts = enumerate(boutsFrom(duel, meeting.state), budget, stream('odds', 'preview'));
    return {
      target: target.id,
      ...(meeting.attempt ?? { kind: attacks[0].kind, gait: order.gait }),
      phasesAway: tickOf(meeting.state) - view.tick,
      ...chancesOf(bouts),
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

function chancesOf({
  results,
  margin,
}: Enumeration<Bout>): Pick<OrderOdds, 'hit' | 'theirs' | 'ours' | 'outcomes' | 'rolls' | 'margin'> {
  const mean = (measure: (bout: Bout) => number | boolean): number =>
    Math.min(
      1,
      results.reduce((sum, { chance, value }) => sum + chance * Number(measure(value)), 0),
    );
  const likeliest = results.reduce((best, next) =>
    Number(next.value.hit) + next.chance > Number(best.value.hit) + best.chance ? next : best,
  ).value;
  const fortunes = (side: 'ours' | 'theirs'): Fortunes => {
    const means = { ...likeliest[side] };
    for (const key of Object.keys(means) as (keyof Fortunes)[]) means[key] = mean((bout) => bout[side][key]);
    return means;
  };
  const outcomes = OUTCOMES.map(([text]) => ({ text, chance: 0 }));
  for (const { chance, value } of results) {
    const outcome = outcomes[OUTCOMES.findLastIndex(([, holds]) => holds(value))];
    if (outcome) outcome.chance += chance;
  }
  return {
    hit: mean(({ hit }) => hit),
    theirs: fortunes('theirs'),
    ours: fortunes('ours'),
    outcomes: outcomes.filter(({ chance }) => chance > 0),
    rolls: likeliest.rolls.map((roll) => ({
      ...roll,
      modifiers: roll.modifiers.filter(({ value }) => value !== 0),
    })),
    margin,
  };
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
      ? 'Both make their usual choices, and nobody else joins in.'
      : 'Both make their usual choices.',
  ];
}
