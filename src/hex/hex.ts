/** A pointy-top hex in axial coordinates. Never mutated, so hexes can be shared freely. */
export interface Hex {
  readonly q: number;
  readonly r: number;
}

/** `[column, row]` from the top left, as scenarios write it; odd rows sit half a hex to the right. */
export type Offset = readonly [column: number, row: number];

export function fromOffset([column, row]: Offset): Hex {
  return { q: column - (row >> 1), r: row };
}

export function columnOf(hex: Hex): number {
  return hex.q + (hex.r >> 1);
}

export function toOffset(hex: Hex): Offset {
  return [columnOf(hex), hex.r];
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** The square of the straight-line distance, which parts hexes that are equally many steps away. */
export function squaredDistance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return q * q + Math.imul(q, r) + r * r;
}

/** The hex that holds a fractional axial position. */
export function roundHex(q: number, r: number): Hex {
  const s = -q - r;
  let wholeQ = Math.round(q);
  let wholeR = Math.round(r);
  const wholeS = Math.round(s);
  const errorQ = Math.abs(wholeQ - q);
  const errorR = Math.abs(wholeR - r);
  const errorS = Math.abs(wholeS - s);
  if (errorQ > errorR && errorQ > errorS) wholeQ = -wholeR - wholeS;
  else if (errorR > errorS) wholeR = -wholeQ - wholeS;
  // `| 0` turns -0 into 0, which JSON would do later anyway.
  return { q: wholeQ | 0, r: wholeR | 0 };
}
