import { BOTCH, diceName, type Dice } from './dice.js';

/** The chance of each total. The chances sum to 1. */
export type Distribution = ReadonlyMap<number, number>;

// Open-ended dice stop here, with the rest of the tail lumped into the last roll. Both lie far past
// any threshold in the rules: a total of 500, and 72 on one d6.
const D100_REROLLS = 4;
const D6_REROLLS = 12;

const known = new Map<string, Distribution>();

export function distribution(dice: Dice): Distribution {
  const name = diceName(dice);
  let found = known.get(name);
  if (!found) known.set(name, (found = workOut(dice)));
  return found;
}

/** The chance that the total passes a test. */
export function chanceOf(dice: Dice, passes: (total: number) => boolean): number {
  return meanOf(dice, (total) => (passes(total) ? 1 : 0));
}

export function meanOf(dice: Dice, value: (total: number) => number): number {
  let mean = 0;
  for (const [total, chance] of distribution(dice)) mean += chance * value(total);
  return mean;
}

function workOut(dice: Dice): Distribution {
  switch (dice.kind) {
    case 'sum':
      return repeated(openDie(dice.sides, Infinity, 0), dice.count);
    case 'exploding-d6':
      return repeated(openDie(6, 6, D6_REROLLS), dice.count);
    case 'open-d100':
      return openD100();
    case 'pool':
      return poolOf(dice.count, dice.target);
  }
}

function add(to: Map<number, number>, total: number, chance: number): void {
  if (chance > 0) to.set(total, (to.get(total) ?? 0) + chance);
}

function openDie(sides: number, again: number, rerolls: number): Distribution {
  const result = new Map<number, number>();
  const more = rerolls > 0 ? openDie(sides, again, rerolls - 1) : null;
  for (let face = 1; face <= sides; face++) {
    if (face < again || !more) add(result, face, 1 / sides);
    else for (const [total, chance] of more) add(result, face + total, chance / sides);
  }
  return result;
}

function repeated(die: Distribution, count: number): Distribution {
  let sum = new Map([[0, 1]]);
  for (let rolled = 0; rolled < count; rolled++) {
    const next = new Map<number, number>();
    for (const [a, chanceA] of sum) for (const [b, chanceB] of die) add(next, a + b, chanceA * chanceB);
    sum = next;
  }
  return sum;
}

function openD100(): Distribution {
  const result = new Map<number, number>();
  const more = openDie(100, 96, D100_REROLLS);
  for (let face = 1; face <= 100; face++) {
    if (face > 5 && face < 96) add(result, face, 0.01);
    else
      for (const [total, chance] of more) add(result, face <= 5 ? face - total : face + total, chance / 100);
  }
  return result;
}

function dieReaches(target: number): number {
  return target <= 10 ? Math.min(1, (11 - target) / 10) : dieReaches(target - 10) / 10;
}

function poolOf(count: number, target: number): Distribution {
  const success = dieReaches(target);
  const die = new Map<number, number>();
  add(die, 0, 1 - success);
  add(die, 1, success);
  const result = new Map(repeated(die, count));
  const none = result.get(0);
  if (count <= 0 || none === undefined) return result;
  const plainMiss = Math.max(0, 0.9 - success);
  const singleOne = count > 1 ? count * 0.1 * plainMiss ** (count - 1) : 0;
  const noBotch = plainMiss ** count + singleOne;
  result.delete(0);
  if (noBotch > 1e-15) add(result, 0, noBotch);
  add(result, BOTCH, none - noBotch);
  return result;
}
