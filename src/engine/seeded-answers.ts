import { stream, throwDice, type Stream } from '../dice/stream.js';
import type { Answers } from './rolls.js';

/** Seeded dice and everyone's usual choices. Each phase has its own stream, so playing it again repeats its dice. */
export function seededAnswers(seed: string): Answers {
  let current: { tick: number; random: Stream } | null = null;
  return {
    roll(_figure, roll, tick) {
      if (current?.tick !== tick) current = { tick, random: stream(seed, tick) };
      const { total, faces } = throwDice(roll.dice, current.random);
      return { total, faces, source: 'seeded' };
    },
    choose: (_figure, question) => question.usual,
  };
}
