import { distribution } from '../../dice/distribution.js';
import type { Answers, Reading, Roll } from '../../engine/rolls.js';

/** One reading of a roll, with a total that gives it. */
export interface Branch {
  total: number;
  chance: number;
}

export function branchesOf(roll: Roll): Branch[] {
  const byReading = new Map<Reading, Branch>();
  let last: Branch | undefined;
  let lastReading: Reading | undefined;
  distribution(roll.dice).forEach((chance, total) => {
    const reading = roll.read(total);
    // An open-ended d100 has a thousand totals, in long runs of one reading.
    if (reading !== lastReading) [last, lastReading] = [byReading.get(reading), reading];
    if (last) last.chance += chance;
    else byReading.set(reading, (last = { total, chance }));
  });
  return [...byReading.values()].sort((a, b) => a.total - b.total);
}

export function likeliestOf(branches: readonly Branch[]): Branch {
  return branches.reduce((best, branch) => (branch.chance > best.chance ? branch : best));
}

/** These totals, and the usual choices. */
export function answersFrom(totalOf: (roll: Roll) => number): Answers {
  return {
    roll: (_figure, roll) => ({ total: totalOf(roll), faces: [], source: 'seeded' }),
    choose: (_figure, question) => question.usual,
  };
}

export const LIKELIEST = answersFrom((roll) => likeliestOf(branchesOf(roll)).total);
