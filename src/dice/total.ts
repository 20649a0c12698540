import { BOTCH, type Dice } from './dice.js';

/** Gives the face of the next die, which has this many sides. */
export type NextFace = (sides: number) => number;

/** Reads dice one face at a time, each extra die straight after the one that earned it. */
export function totalOf(dice: Dice, next: NextFace): number {
  switch (dice.kind) {
    case 'sum': {
      let total = 0;
      for (let die = 0; die < dice.count; die++) total += next(dice.sides);
      return total;
    }
    case 'open-d100': {
      const first = next(100);
      if (first > 5 && first < 96) return first;
      const more = openEnded(next, 100, 96);
      return first <= 5 ? first - more : first + more;
    }
    case 'exploding-d6': {
      let total = 0;
      for (let die = 0; die < dice.count; die++) total += openEnded(next, 6, 6);
      return total;
    }
    case 'pool':
      return successes(dice.count, dice.target, next);
  }
}

function openEnded(next: NextFace, sides: number, again: number): number {
  let total = 0;
  let face: number;
  do {
    face = next(sides);
    total += face;
  } while (face >= again);
  return total;
}

function successes(count: number, target: number, next: NextFace): number {
  let reached = 0;
  let ones = 0;
  for (let die = 0; die < count; die++) {
    let face = next(10);
    let value = face;
    if (face === 1) ones += 1;
    // A 10 is rolled again only while that can still matter.
    while (face === 10 && value < target) {
      face = next(10);
      value += face;
    }
    if (value >= target) reached += 1;
  }
  return count > 0 && reached === 0 && ones >= Math.min(2, count) ? BOTCH : reached;
}
