/** Going forward and back: along a battle that is being watched, or into new phases of one that is commanded. */
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Choice } from '../../engine/rolls.js';
import { PHASES, type BattleState } from '../../engine/state.js';
import type { BattleInPlay } from '../../play/battle-in-play.js';
import type { Stop } from '../../play/needs.js';
import { byHand, current, length, live, select, state, tick, view } from '../battle/current-battle.js';
import { glideTo, jumpTo, land, pause, play, playing, still } from '../battle/playback.js';
import { act } from './act.js';
import { drafts } from './draft.js';
import { giveOrders } from './drafting.js';

/** Even a quiet battle hands back the reins this often. */
const LONGEST_RUN = 30 * PHASES;

const lastStop = signal<{ stop: Stop; at: BattleState } | null>(null);

/** Why play stopped, once the screen has caught up and for as long as nothing has been done about it. */
export const stop = computed(() =>
  still.value && lastStop.value?.at === state.value ? lastStop.value.stop : null,
);

export const question = computed(() => (still.value && tick.value === length.value ? live().question : null));

effect(() => {
  const id = (question.value ?? stop.value)?.figure ?? null;
  if (id === null) return;
  untracked(() => select(view.value.personOf(view.value.figure(id))?.id ?? id));
});

/** Moves on by `ticks`. Where that has not been played yet, `step` plays it, under any orders still in draft. */
function forward(ticks: (from: number) => number, step: (battle: BattleInPlay) => Stop): void {
  const battle = current.peek();
  const from = land();
  const to = from + ticks(from);
  if (drafts.peek().size > 0 && !giveOrders()) return;
  battle.playAhead(to);
  if (from < battle.length || !byHand.peek()) return glideTo(Math.min(to, battle.length));
  if (battle.question || battle.state.outcome) return;
  act(() => (lastStop.value = { stop: step(battle), at: battle.state }));
}

export function nextPhase(): void {
  forward(
    () => 1,
    (battle) => battle.nextPhase(),
  );
}

export function nextRound(): void {
  forward(
    (from) => PHASES - (from % PHASES),
    (battle) => battle.nextRound(),
  );
}

export function runUntilNeeded(): void {
  forward(
    () => LONGEST_RUN,
    (battle) => battle.runUntilNeeded(LONGEST_RUN),
  );
}

export function playOrPause(): void {
  if (playing.peek()) pause();
  else if (!byHand.peek() || state.peek().outcome) play();
  else {
    runUntilNeeded();
    if (!still.peek()) play();
  }
}

export function previousPhase(): void {
  jumpTo(land() - 1);
}

export function previousRound(): void {
  jumpTo(PHASES * Math.floor((land() - 1) / PHASES));
}

export function answerUsually(): void {
  act((battle) => battle.answer());
}

/** Whether the choices are themselves numbers, such as how many dice. */
export function areCounts(choices: readonly Choice[]): boolean {
  return choices.some(({ label }) => /^\d+$/.test(label));
}

/** A digit picks that count, or else that place in the list. */
export function answerByDigit(digit: number): void {
  const open = question.peek();
  if (open?.kind !== 'choice') return;
  const { choices } = open;
  const choice = areCounts(choices)
    ? choices.find(({ value }) => value === String(digit))
    : choices[digit - 1];
  if (choice) act((battle) => battle.answer(choice.value));
}
