import { commandEveryone } from '../ai/commander.js';
import { Battle, type Surroundings } from '../engine/battle.js';
import { playPhase } from '../engine/clock.js';
import { muster } from '../engine/muster.js';
import { seededAnswers } from '../engine/seeded-answers.js';
import type { Setup } from '../engine/setup.js';
import type { BattleState, Outcome } from '../engine/state.js';
import { rulebookNamed } from '../rules/rulebooks.js';
import { resultOf, type Result } from './result.js';

type FinalState = BattleState & { outcome: Outcome };

/** Fights a battle to its end under the commanders, and gives its result. */
export function fight(setup: Setup): Result & { outcome: Outcome } {
  const state = fightOut(setup);
  return { ...resultOf(setup, state), outcome: state.outcome };
}

/** As `fight`, giving the final state and sparing the hash. */
export function fightOut(setup: Setup, onlooker: Omit<Surroundings, 'answers'> = {}): FinalState {
  const book = rulebookNamed(setup.rules);
  const state = muster(setup, book);
  const battle = new Battle(setup, book, state, { ...onlooker, answers: seededAnswers(setup.seed) });
  while (!state.outcome) {
    commandEveryone(battle);
    playPhase(battle);
  }
  return state as FinalState;
}
