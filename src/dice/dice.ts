/** Every kind of roll in any rulebook. Each comes to one whole number, its total. */
export type Dice =
  | { kind: 'sum'; count: number; sides: number }
  /** 96-100 rolls again and adds, 1-5 rolls again and subtracts; a further 96-100 carries on that way. */
  | { kind: 'open-d100' }
  /** Each 6 adds another d6. */
  | { kind: 'exploding-d6'; count: number }
  /** d10s whose 10s roll again and add. The total is how many reach `target`, or `BOTCH`. */
  | { kind: 'pool'; count: number; target: number };

/** A pool's total when it has no success and two 1s, or a 1 on its only die. */
export const BOTCH = -1;

export function d(count: number, sides: number): Dice {
  return { kind: 'sum', count, sides };
}

export function explodingD6(count: number): Dice {
  return { kind: 'exploding-d6', count };
}

export function pool(count: number, target: number): Dice {
  return { kind: 'pool', count, target };
}

export const D100 = d(1, 100);
export const OPEN_D100: Dice = { kind: 'open-d100' };

export function diceName(dice: Dice): string {
  switch (dice.kind) {
    case 'sum':
      return `${dice.count === 1 ? '' : dice.count}d${dice.sides}`;
    case 'open-d100':
      return 'open-ended d100';
    case 'exploding-d6':
      return `${dice.count} exploding d6`;
    case 'pool':
      return `${dice.count}d10 against ${dice.target}`;
  }
}
