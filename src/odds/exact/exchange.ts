/** One playing of a duel's first exchange, and what it did to each side. */
import { figureIn, personIn } from '../../engine/apply.js';
import { playPhase } from '../../engine/clock.js';
import type { RollEvent } from '../../engine/events.js';
import { LONGEST_REACH } from '../../engine/rulebook.js';
import { copyState } from '../../engine/copy-state.js';
import {
  isActive,
  PHASES,
  tickOf,
  type BattleState,
  type Figure,
  type FigureId,
  type Person,
} from '../../engine/state.js';
import { Lists, NOTHING_YET, type Duel, type Exchange } from './duel.js';
import type { Run } from './enumerate.js';
import { tossForTies } from './ties.js';

const BY_HORSE: readonly string[] = ['bash', 'trample', 'kick'];

/** What befalls a unit. Each is a chance from 0 to 1, except the two means. */
export interface Fortunes {
  hurt: number;
  /** The mean share of full condition that is lost. */
  damage: number;
  /** Out of the fight, killed or not. */
  down: number;
  unhorsed: number;
  /** Laid flat on foot, or with the horse. */
  knockedDown: number;
  horseHurt: number;
  horseDamage: number;
  horseDown: number;
}

export type ComingRoll = Pick<RollEvent, 'figure' | 'label' | 'dice' | 'use' | 'base' | 'modifiers'>;

/** An exchange between two of its phases. */
export interface Midway {
  /** Of those who are still on the field. */
  state: BattleState;
  exchange: Exchange;
  rolls: readonly ComingRoll[];
}

export interface Bout extends Exchange {
  ours: Fortunes;
  theirs: Fortunes;
  rolls: readonly ComingRoll[];
}

/** A duel's first exchange, to be enumerated. */
export function boutsFrom(duel: Duel, start: BattleState): { first: Midway; run: Run<Midway, Bout> } {
  const present = start.figures.filter(({ left }) => !left).map(({ id }) => id);
  // Nothing touches those who are gone, so all bouts share them, and the list.
  const { figures } = copyState(start);
  const kept = (state: BattleState): BattleState =>
    copyState({ ...state, figures: present.map((id) => figureIn(state, id)) });

  const first: Midway = { state: kept(start), exchange: NOTHING_YET, rolls: [] };
  const [attacker, defender] = [duel.ours, duel.theirs].map(([id = 0]) => figureIn(start, id)) as [
    Person,
    Figure,
  ];
  const mayTie =
    start.round > duel.view.state.round &&
    defender.kind === 'person' &&
    meansHarm(defender) &&
    meansHarm(attacker);
  const toss = mayTie ? tossForTies(duel, start) : null;

  const run: Run<Midway, Bout> = (from, given, mark) => {
    const state = copyState(from.state);
    for (const figure of state.figures) figures[figure.id] = figure;
    state.figures = figures;
    if (toss && from === first) state.lot = toss.read(given.roll(attacker, toss, 0).total);
    const rolls = [...from.rolls];
    const lists = new Lists(duel, state, {
      choose: given.choose,
      roll(figure, roll, tick) {
        const { label, dice, use, base, modifiers = [] } = roll;
        rolls.push({ figure: figure.id, label, dice, use, base, modifiers });
        return given.roll(figure, roll, tick);
      },
    });
    lists.exchange = from.exchange;
    for (playPhase(lists); goesOn(duel, start, lists); playPhase(lists))
      mark?.({ state: kept(state), exchange: lists.exchange, rolls: [...rolls] });
    const [ours, theirs] = [fortunesOf(duel.ours, start, state), fortunesOf(duel.theirs, start, state)];
    return { ...lists.exchange, rolls, ours, theirs };
  };
  return { first, run };
}

/**
 * The attacker has a round in which to begin. After that, rider, mount and defender each have what is
 * left of the round for one try, and so whatever has been tried is taken off the attacker's order.
 */
function goesOn(
  { ours: [ourId = 0], theirs: [theirId = 0] }: Duel,
  start: BattleState,
  lists: Lists,
): boolean {
  const { state, exchange } = lists;
  const [attacker, defender] = [personIn(state, ourId), lists.figure(theirId)];
  if (state.outcome || !isActive(attacker) || !isActive(defender)) return false;
  if (exchange.attempts.length === 0)
    return lists.tick < tickOf(start) + PHASES && attacker.mount === personIn(start, ourId).mount;
  if (state.phase === PHASES || lists.distance(attacker, defender) > LONGEST_REACH) return false;

  const byHorse = exchange.attempts.filter(({ kind }) => BY_HORSE.includes(kind)).length;
  attacker.order = {
    ...attacker.order,
    ...(byHorse > 0 && { mountIntent: null }),
    ...(byHorse < exchange.attempts.length && { intents: [] }),
  };
  return meansHarm(attacker) || (!exchange.answered && defender.kind === 'person' && meansHarm(defender));
}

function meansHarm({ order, mount }: Person): boolean {
  return (
    (mount !== null && order.mountIntent !== null) ||
    order.intents.some(({ kind }) => kind === 'strike' || kind === 'unseat')
  );
}

function fortunesOf(ids: readonly FigureId[], start: BattleState, end: BattleState): Fortunes {
  const fortunes = {
    hurt: 0,
    damage: 0,
    down: 0,
    unhorsed: 0,
    knockedDown: 0,
    horseHurt: 0,
    horseDamage: 0,
    horseDown: 0,
  };
  for (const id of ids) {
    const [was, is] = [start.figures[id], end.figures[id]] as [Figure, Figure];
    // Some wounds cost no condition, and are wounds all the same.
    const hurt = Number(is.lastHarm !== was.lastHarm);
    const damage = Math.max(0, was.summary.condition - is.summary.condition);
    const down = Number(is.summary.vitality !== 'able');
    if (was.kind === 'horse')
      Object.assign(fortunes, { horseHurt: hurt, horseDamage: damage, horseDown: down });
    else Object.assign(fortunes, { hurt, damage, down, unhorsed: Number(was.at === null && is.at !== null) });
    if (was.at !== null && was.posture === 'standing' && is.posture === 'prone') fortunes.knockedDown = 1;
  }
  return fortunes;
}
