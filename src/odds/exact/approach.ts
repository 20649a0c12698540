/** Plays a duel forward to the moment at which its first exchange begins. */
import { setOrder } from '../../engine/actions/give-order.js';
import { personIn } from '../../engine/apply.js';
import { playPhase } from '../../engine/clock.js';
import { HOLD, type Order } from '../../engine/orders.js';
import type { Answers } from '../../engine/rolls.js';
import { LONGEST_REACH } from '../../engine/rulebook.js';
import { seededAnswers } from '../../engine/seeded-answers.js';
import { copyState } from '../../engine/copy-state.js';
import { isActive, PHASES, tickOf, type BattleState, type Figure } from '../../engine/state.js';
import type { BattleView } from '../../engine/view.js';
import { gaitRank } from '../../engine/words.js';
import { Lists, NOTHING_YET, type Attempt, type Duel } from './duel.js';
import { LIKELIEST } from './branches.js';

export interface Meeting {
  /** Before the phase in which the first blow falls. */
  state: BattleState;
  attempt: Attempt | null;
  /** The labels of the attacker's rolls before then. */
  rollsOnTheWay: string[];
}

/** How far ahead an attack is looked for: whichever is longer. */
const HORIZON = { seconds: 40, rounds: 8 };
// Bystanders further off than this as the two meet are left out of the exchange.
const NEARBY = LONGEST_REACH + 1;
// Where a mishap on the way is the likeliest thing, other dice are tried.
const OTHER_LUCK = ['1', '2', '3'];

export function horizonOf({ book }: BattleView): number {
  return Math.max(HORIZON.rounds, Math.ceil(HORIZON.seconds / book.roundSeconds));
}

/** Null if the order brings no attack within the horizon. */
export function approach(duel: Duel, order: Order, defence: Order | null): Meeting | null {
  for (const luck of [null, ...OTHER_LUCK]) {
    const answers = (): Answers => (luck ? seededAnswers(`approach ${luck}`) : LIKELIEST);
    const meeting = rehearse(duel, staged(duel, order, defence), answers);
    if (meeting !== 'mishap') return meeting;
  }
  return null;
}

/** The two with their orders. Bystanders stand still, and those who are only passing by are gone. */
function staged(duel: Duel, order: Order, defence: Order | null): BattleState {
  const { view, ours, theirs } = duel;
  const state = copyState(view.state);
  const lists = new Lists(duel, state, LIKELIEST);
  for (const [[id = 0], given] of [
    [ours, order],
    [theirs, defence],
  ] as const) {
    const person = given && personIn(state, id);
    // A path that is already being ridden keeps its plot.
    if (person?.plot && given?.course === person.order.course) person.order = given;
    else if (person && given) setOrder(lists, person, given);
  }
  for (const figure of bystanders(duel, state)) {
    if (gaitRank(view.gaitOf(view.figure(figure.id))) > 1 && gapOf(duel, view, figure) > 1)
      figure.left ??= 'fled';
    figure.gait = 'halt';
    if (figure.kind === 'horse') figure.bolting = null;
    else
      Object.assign(figure, {
        order: { ...HOLD, course: { kind: 'hold', facing: view.facingOf(figure) } },
        plot: null,
      });
  }
  return state;
}

function rehearse(duel: Duel, state: BattleState, luck: () => Answers): Meeting | 'mishap' | null {
  const rolls: { tick: number; label: string }[] = [];
  const dice = luck();
  const answers: Answers = {
    ...dice,
    roll(figure, roll, tick) {
      if (duel.ours.includes(figure.id)) rolls.push({ tick, label: roll.label });
      return dice.roll(figure, roll, tick);
    },
  };
  const lists = new Lists(duel, state, answers, true);
  const ours = duel.ours.map((id) => lists.figure(id));
  const [start, soundAtFirst] = [lists.tick, soundness(ours)];
  const rounds = [copyState(state)];
  const blows: number[] = [];
  for (let tick = start; tick < start + horizonOf(lists) * PHASES && !state.outcome; tick++) {
    if (state.phase === PHASES && tick > start) rounds.push(copyState(state));
    lists.exchange = NOTHING_YET;
    playPhase(lists);
    const {
      attempts: [attempt = null],
      answered,
    } = lists.exchange;
    if (answered) blows.push(tick);
    const upset = soundness(ours) < soundAtFirst;
    if (upset && !attempt && !answered) return 'mishap';
    if (!upset && !attempt) continue;

    const first = blows.find((blow) => blow > tick - PHASES) ?? tick;
    const before = new Lists(duel, rounds.findLast((round) => tickOf(round) <= first) ?? state, luck(), true);
    while (before.tick < first) playPhase(before);
    for (const figure of bystanders(duel, before.state))
      if (gapOf(duel, before, figure) > NEARBY) figure.left ??= 'fled';
    const labels = rolls.filter((roll) => roll.tick < first).map(({ label }) => label);
    return { state: before.state, attempt, rollsOnTheWay: [...new Set(labels)] };
  }
  return null;
}

/** Lessened by any fall or bolt. */
function soundness(figures: readonly Figure[]): number {
  return figures
    .flatMap((figure) => [
      isActive(figure) || figure.left !== null,
      figure.posture === 'standing',
      figure.kind === 'horse' ? figure.bolting === null : !figure.unhorsed,
    ])
    .filter(Boolean).length;
}

function bystanders({ ours, theirs }: Duel, state: BattleState): Figure[] {
  return state.figures.filter(({ id }) => !ours.includes(id) && !theirs.includes(id));
}

function gapOf({ ours, theirs }: Duel, view: BattleView, { id }: Figure): number {
  return Math.min(...[...ours, ...theirs].map((other) => view.distance(view.figure(id), view.figure(other))));
}
