import { effect, signal } from '@preact/signals';
import type { Choice } from '../../engine/rolls.js';
import { attempt } from './act.js';
import { resumeErrand } from './errand.js';
import { question } from './stepping.js';

/** Whether the answer about to be given will stand for every question of its kind. */
export const always = signal(false);
effect(() => {
  if (question.value) always.value = false;
});

/** Takes a choice's value or typed dice; given nothing, the default or a roll. Returns the reason if it is refused. */
export function answer(given?: string, forGood = always.peek()): string | null {
  return attempt((battle) =>
    battle.together(() => {
      battle.answer(given, { always: forGood && battle.question?.kind === 'choice' });
      resumeErrand(battle);
    }),
  );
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
    ? choices.find(({ label }) => /\d+/.exec(label)?.[0] === String(digit))
    : choices[digit - 1];
  if (choice) answer(choice.value);
}
