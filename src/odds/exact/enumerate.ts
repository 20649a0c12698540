/** Runs a resolver once for each way that its dice can be read. */
import { distribution } from '../../dice/distribution.js';
import type { Stream } from '../../dice/stream.js';
import type { Answers, Reading, Roll } from '../../engine/rolls.js';

/** One reading of a roll, with a total that gives it. */
interface Branch {
  total: number;
  chance: number;
}

/** Every run that begins with these totals. */
interface Fork {
  before: readonly number[];
  total: number | null;
  chance: number;
}

export interface Budget {
  /** How many runs are enumerated, likeliest first. */
  branches: number;
  /** How many more stand in for whatever is left. */
  samples: number;
}

export interface Enumeration<T> {
  /** Their chances sum to 1. */
  results: { chance: number; value: T }[];
  /** The most, at 95% confidence, by which a chance added up from `results` is out. 0 if it is exact. */
  margin: number;
}

const Z_95 = 1.96;

export function enumerate<T>(run: (answers: Answers) => T, budget: Budget, random: Stream): Enumeration<T> {
  const results: Enumeration<T>['results'] = [];
  // Likeliest last.
  const waiting: Fork[] = [{ before: [], total: null, chance: 1 }];
  for (let fork; results.length < budget.branches && (fork = waiting.pop());) {
    let { chance } = fork;
    const value = run(
      answersAfter(fork, (roll, before) => {
        const [likeliest, ...others] = branchesOf(roll);
        for (const other of others)
          insert(waiting, { before, total: other.total, chance: chance * other.chance });
        chance *= likeliest.chance;
        return likeliest.total;
      }),
    );
    results.push({ chance, value });
  }

  // Only the unexplored share is sampled, at even steps through it, so the margin shrinks with that share.
  const share = waiting.reduce((sum, { chance }) => sum + chance, 0) / budget.samples;
  let due = random() * share;
  for (const fork of waiting) {
    for (due -= fork.chance; due < 0; due += share)
      results.push({ chance: share, value: run(answersAfter(fork, (roll) => drawn(roll, random()))) });
  }
  return { results, margin: (Z_95 * share * Math.sqrt(budget.samples)) / 2 };
}

/** The likeliest reading of every roll, and the usual choices. */
export const LIKELIEST: Answers = answersFrom((roll) => branchesOf(roll)[0].total);

function answersFrom(totalOf: (roll: Roll) => number): Answers {
  return {
    roll: (_figure, roll) => ({ total: totalOf(roll), faces: [], source: 'seeded' }),
    choose: (_figure, question) => question.usual,
  };
}

function answersAfter(fork: Fork, next: (roll: Roll, before: readonly number[]) => number): Answers {
  let totals = fork.total === null ? fork.before : [...fork.before, fork.total];
  let rolled = 0;
  return answersFrom((roll) => {
    const known = totals[rolled++];
    if (known !== undefined) return known;
    const total = next(roll, totals);
    totals = [...totals, total];
    return total;
  });
}

/** Likeliest first. */
function branchesOf(roll: Roll): [Branch, ...Branch[]] {
  const byReading = new Map<Reading, Branch>();
  distribution(roll.dice).forEach((chance, total) => {
    const reading = roll.read(total);
    const branch = byReading.get(reading);
    if (branch) branch.chance += chance;
    else byReading.set(reading, { total, chance });
  });
  return [...byReading.values()].sort((a, b) => b.chance - a.chance) as [Branch, ...Branch[]];
}

function drawn(roll: Roll, point: number): number {
  let [last, left] = [0, point];
  for (const [total, chance] of distribution(roll.dice)) {
    last = total;
    if ((left -= chance) < 0) break;
  }
  return last;
}

function insert(forks: Fork[], fork: Fork): void {
  let [low, high] = [0, forks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((forks[middle]?.chance ?? 0) < fork.chance) low = middle + 1;
    else high = middle;
  }
  forks.splice(low, 0, fork);
}
