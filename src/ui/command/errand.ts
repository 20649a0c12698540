/** A stretch of play that was asked for, which goes on once the questions that interrupt it are answered. */
import { signal } from '@preact/signals';
import { PHASES, type BattleState } from '../../engine/state.js';
import { BattleView } from '../../engine/view.js';
import type { BattleInPlay } from '../../play/battle-in-play.js';
import { watchUnits, type Stop } from '../../play/needs.js';

/** Even a quiet battle hands back the reins this often. */
export const LONGEST_RUN = 30 * PHASES;

interface Errand {
  until: number;
  /** Whether it ends early when a commanded unit needs its player. */
  watchful: boolean;
}

/** Why play last stopped, and where. */
export const lastStop = signal<{ stop: Stop; at: BattleState } | null>(null);

/** `before` is the state that the interrupted phase began from, its new orders included. */
const interrupted = new WeakMap<BattleInPlay, Errand & { tick: number; before: BattleState }>();

export function runErrand(battle: BattleInPlay, errand: Errand): void {
  const { tick: from, state } = battle;
  const stop = errand.watchful
    ? battle.runUntilNeeded(errand.until - from)
    : errand.until - from > 1
      ? battle.nextRound()
      : battle.nextPhase();
  const { tick } = battle;
  lastStop.value = { stop, at: battle.state };
  if (battle.question)
    interrupted.set(battle, { ...errand, tick, before: tick === from ? state : battle.stateAt(tick) });
}

/** Takes up the errand again if the phase that it stopped in has just been finished. */
export function resumeErrand(battle: BattleInPlay): void {
  const errand = interrupted.get(battle);
  if (!errand || battle.tick !== errand.tick + 1 || battle.state.outcome) return;
  const { view } = battle;
  const before = new BattleView(view.setup, view.book, errand.before);
  const need =
    errand.watchful && watchUnits(before, battle.control.commanded)(view, battle.eventsAt(errand.tick));
  if (need) lastStop.value = { stop: need, at: battle.state };
  else if (battle.tick < errand.until) runErrand(battle, errand);
}
