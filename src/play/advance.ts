import { outcomeText } from '../engine/ending.js';
import { BattleView } from '../engine/view.js';
import { rulebookNamed } from '../rules/rulebooks.js';
import { watchUnits, type Stop } from './needs.js';
import type { Reel } from './reel.js';

const PAUSED: Stop = { reason: 'paused', figure: null, text: '' };

/** Plays new phases until there are `ticks` in all, or a question, the ending or a `watched` unit stops it. */
export function playTo(reel: Reel, ticks: number, watched: readonly number[] = []): Stop | null {
  const { setup, timeline } = reel;
  if (timeline.length >= ticks || reel.open?.question) return null;
  const state = reel.workingState();
  const look = (at = state): BattleView => new BattleView(setup, rulebookNamed(setup.rules), at);
  while (timeline.length < ticks && !state.outcome) {
    const needOf = watched.length > 0 ? watchUnits(look(reel.open?.state), watched) : null;
    const { question, record } = reel.play(undefined, state);
    if (question) return null;
    const need = needOf?.(look(), record.events);
    if (need) return need;
  }
  return null;
}

/** Moves the tick in hand forward: along what has been played, and then into new phases. */
export function advance(reel: Reel, phases: number, watched: readonly number[] = []): Stop {
  const goal = reel.tick + phases;
  const need = playTo(reel, goal, watched);
  reel.tick = Math.min(goal, reel.timeline.length);
  return stopOf(reel) ?? need ?? PAUSED;
}

/** The question or the ending that bars the way on. */
export function stopOf(reel: Reel): Stop | null {
  if (!reel.isAtEnd) return null;
  const question = reel.open?.question;
  if (question) return { reason: 'question', figure: question.figure, text: question.prompt };
  const { outcome } = reel.stateAt(reel.tick);
  return outcome && { reason: 'ended', figure: null, text: outcomeText(outcome) };
}
