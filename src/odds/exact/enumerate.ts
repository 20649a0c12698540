/** Runs a resolver once for each way that its dice can be read, and samples what a budget leaves over. */
import { throwDice, type Stream } from '../../dice/stream.js';
import type { Answers } from '../../engine/rolls.js';
import { answersFrom, branchesOf, likeliestOf } from './branches.js';

/** Plays from a point to the end. It may `mark` later points, so that runs which part after one need not start again. */
export type Run<Point, T> = (from: Point, answers: Answers, mark?: (point: Point) => void) => T;

export interface Result<T> {
  chance: number;
  value: T;
}

export interface Enumeration<T> {
  /** Their chances sum to 1. */
  results: Result<T>[];
  /** Those of them that were sampled, in the order of their dice. None, if all is exact. */
  samples: Result<T>[];
}

/** Every run that goes on from a point with these totals. */
interface Fork<Point> {
  from: Point;
  totals: readonly number[];
  chance: number;
  /** Where it begins, with all runs laid from 0 to 1 in the order of their dice. */
  place: number;
}

const Z_95 = 1.96;
const FEWEST_SAMPLES = 40;

/** The budget is work, not time, so that a question always gets the same answer. A run, a mark and a roll each cost 1. */
export function enumerate<Point, T>(
  start: Point,
  run: Run<Point, T>,
  budget: number,
  random: Stream,
): Enumeration<T> {
  const exact: Result<T>[] = [];
  // Likeliest last.
  const waiting: Fork<Point>[] = [{ from: start, totals: [], chance: 1, place: 0 }];
  let [work, unexplored, runsLeft] = [0, 1, Infinity];
  for (let fork = waiting.at(-1); fork; fork = waiting.at(-1)) {
    // Once the end is out of reach, a fork is worth a run of its own only if it outweighs a sample.
    if (runsLeft < 1 || (waiting.length > runsLeft && fork.chance * runsLeft < unexplored)) break;
    waiting.pop();
    const { cost, ...result } = explore(fork, run, waiting);
    exact.push(result);
    work += cost;
    unexplored -= result.chance;
    runsLeft = Math.floor(((budget - work) * exact.length) / work);
  }
  const samples = sample(waiting, run, Math.max(FEWEST_SAMPLES, runsLeft), random);
  return { results: [...exact, ...samples], samples };
}

export function meanOver<T>({ results }: Enumeration<T>, measure: (value: T) => number): number {
  return results.reduce((sum, { chance, value }) => sum + chance * measure(value), 0);
}

/** The 95% margin of a mean from 0 to 1. Samples taken at even steps are judged by how much neighbours differ. */
export function marginOver<T>({ samples }: Enumeration<T>, measure: (value: T) => number): number {
  const values = samples.map(({ value }) => measure(value));
  // Counting one difference more allows for something rare that no sample met.
  const squares = values.reduce((sum, value, at) => sum + (value - (values[at - 1] ?? value)) ** 2 / 2, 1);
  return Z_95 * (samples[0]?.chance ?? 0) * Math.sqrt(squares);
}

/** Follows a fork's likeliest readings to the end, and leaves the others waiting. */
function explore<Point, T>(
  fork: Fork<Point>,
  run: Run<Point, T>,
  waiting: Fork<Point>[],
): Result<T> & { cost: number } {
  let here = fork;
  let [rolled, cost] = [0, 1];
  const answers = answersFrom((roll) => {
    cost += 1;
    const known = here.totals[rolled++];
    if (known !== undefined) return known;
    const branches = branchesOf(roll);
    const likeliest = likeliestOf(branches);
    const { from, totals, chance } = here;
    let { place } = here;
    for (const branch of branches) {
      const next = { from, totals: [...totals, branch.total], chance: chance * branch.chance, place };
      place += next.chance;
      if (branch === likeliest) here = next;
      else insert(waiting, next);
    }
    return likeliest.total;
  });
  const value = run(fork.from, answers, (from) => {
    here = { from, totals: [], chance: here.chance, place: here.place };
    rolled = 0;
    cost += 1;
  });
  return { chance: here.chance, value, cost };
}

/** At even steps through the forks, so that the first rolls, which matter most, come out in their true shares. */
function sample<Point, T>(
  forks: Fork<Point>[],
  run: Run<Point, T>,
  count: number,
  random: Stream,
): Result<T>[] {
  const share = forks.reduce((sum, { chance }) => sum + chance, 0) / count;
  const samples: Result<T>[] = [];
  let due = random() * share;
  for (const { from, totals, chance } of forks.sort((a, b) => a.place - b.place)) {
    for (due -= chance; due < 0; due += share) {
      let rolled = 0;
      const answers = answersFrom((roll) => totals[rolled++] ?? throwDice(roll.dice, random).total);
      samples.push({ chance: share, value: run(from, answers) });
    }
  }
  return samples;
}

function insert<Point>(forks: Fork<Point>[], fork: Fork<Point>): void {
  let [low, high] = [0, forks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((forks[middle]?.chance ?? 0) < fork.chance) low = middle + 1;
    else high = middle;
  }
  forks.splice(low, 0, fork);
}
