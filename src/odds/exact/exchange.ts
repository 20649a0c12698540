/** One playing of a duel's first exchange, and what it did to each side. */
import { personIn } from '../../engine/apply.js';
import { playPhase } from '../../engine/clock.js';
import type { RollEvent } from '../../engine/events.js';
import { LONGEST_REACH } from '../../engine/rulebook.js';
import type { Answers } from '../../engine/rolls.js';
import {
  copyState,
  isActive,
  PHASES,
  type BattleState,
  type Figure,
  type FigureId,
} from '../../engine/state.js';
import { Lists, type Duel } from './duel.js';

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

export interface Bout {
  hit: boolean;
  answered: boolean;
  ours: Fortunes;
  theirs: Fortunes;
  rolls: ComingRoll[];
}

/** Plays until the attacker has had a try and the defender has answered, or the chance has passed. */
export function boutsFrom(duel: Duel, start: BattleState): (answers: Answers) => Bout {
  // Nothing touches those who are gone, so every bout can share them.
  const present = { ...start, figures: start.figures.filter(({ left }) => !left) };
  const figures = copyState(start).figures;
  return (given) => {
    const state = copyState(present);
    for (const figure of state.figures) figures[figure.id] = figure;
    state.figures = figures;
    const rolls: ComingRoll[] = [];
    const lists = new Lists(duel, state, {
      choose: given.choose,
      roll(figure, roll, tick) {
        const { label, dice, use, base, modifiers = [] } = roll;
        rolls.push({ figure: figure.id, label, dice, use, base, modifiers });
        return given.roll(figure, roll, tick);
      },
    });
    playOut(duel, lists);
    const { hit, answered } = lists.exchange;
    return {
      hit,
      answered,
      rolls,
      ours: fortunesOf(duel.ours, start, state),
      theirs: fortunesOf(duel.theirs, start, state),
    };
  };
}

function playOut({ ours: [ourId = 0], theirs: [theirId = 0] }: Duel, lists: Lists): void {
  const { state, exchange } = lists;
  const [attacker, defender] = [personIn(state, ourId), lists.figure(theirId)];
  const { mount } = attacker;
  const bothFight = (): boolean => !state.outcome && isActive(attacker) && isActive(defender);
  for (
    let played = 0;
    played < PHASES && !exchange.attempt && attacker.mount === mount && bothFight();
    played++
  )
    playPhase(lists);

  // A slower defender answers later in the same round. By then the attacker has had the one try that is being weighed.
  attacker.order = { ...attacker.order, intents: [], mountIntent: null };
  const mayAnswer = (): boolean =>
    defender.kind === 'person' &&
    state.phase !== PHASES &&
    lists.distance(attacker, defender) <= LONGEST_REACH;
  while (!exchange.answered && bothFight() && mayAnswer()) playPhase(lists);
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
