import { roundHex, type Hex } from './hex.js';

export interface Point {
  x: number;
  y: number;
}

/** The distance between rows, when neighbouring hexes are 1 apart. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The centre of a hex, when neighbouring centres are `spacing` apart. */
export function toPixel(hex: Hex, spacing = 1): Point {
  return { x: (hex.q + hex.r / 2) * spacing, y: hex.r * ROW_HEIGHT * spacing };
}

export function fromPixel(point: Point, spacing = 1): Hex {
  const r = point.y / spacing / ROW_HEIGHT;
  return roundHex(point.x / spacing - r / 2, r);
}
