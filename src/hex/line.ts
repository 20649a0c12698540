import { distance, roundHex, type Hex } from './hex.js';

// Moves a line off the hex edges that it would otherwise run exactly along.
const NUDGE = 1e-6;

/** The hex `step` steps along the line from `a` to `b`. `lean` picks a side where it runs along an edge. */
export function alongLine(a: Hex, b: Hex, step: number, lean: 1 | -1 = 1): Hex {
  const share = step / Math.max(1, distance(a, b));
  return roundHex(a.q + (b.q - a.q) * share + lean * NUDGE, a.r + (b.r - a.r) * share + lean * 2 * NUDGE);
}

/** Every hex from `a` to `b`, both included. */
export function line(a: Hex, b: Hex): Hex[] {
  return Array.from({ length: distance(a, b) + 1 }, (_, step) => alongLine(a, b, step));
}

/** Whether a line passes between two hexes without crossing a blocked one. It is the same from either end. */
export function lineIsClear(a: Hex, b: Hex, blocks: (hex: Hex) => boolean): boolean {
  return leaningLineIsClear(a, b, 1, blocks) || leaningLineIsClear(a, b, -1, blocks);
}

function leaningLineIsClear(a: Hex, b: Hex, lean: 1 | -1, blocks: (hex: Hex) => boolean): boolean {
  const length = distance(a, b);
  for (let step = 1; step < length; step++) if (blocks(alongLine(a, b, step, lean))) return false;
  return true;
}
