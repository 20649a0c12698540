import type { Facing } from '../hex/facing.js';
import type { Hex } from '../hex/hex.js';
import type { Point } from '../hex/pixel.js';

export const TURN = 2 * Math.PI;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 up to 0, 1 from 1 on, and gentle at both ends. */
export function ease(share: number): number {
  const x = clamp(share);
  return x * x * (3 - 2 * x);
}

/** The shortest turn between two angles. */
export function swing(from: number, to: number): number {
  return to - from - TURN * Math.round((to - from) / TURN);
}

export function mixAngles(from: number, to: number, share: number): number {
  return from + swing(from, to) * share;
}

/** Facings run anticlockwise, and angles on a screen clockwise. */
export function angleOf(facing: Facing): number {
  return (-facing * TURN) / 6;
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function gapBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function boundsOf(points: Iterable<Point>): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export function widened({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function holds(bounds: Bounds, { x, y }: Point): boolean {
  return x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** A number from 0 to 1 that looks random but is always the same for the same whole numbers. */
export function scatter(a: number, b: number, salt = 0): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Picks out hexes so that every other one is next to exactly one of them. */
export function isOneInSeven({ q, r }: Hex): boolean {
  return (q + 3 * r) % 7 === 0;
}

/** One of `choices`, by a number from 0 to 1. */
export function oneOf<T>(choices: readonly [T, ...T[]], share: number): T {
  return choices[Math.floor(share * choices.length)] ?? choices[0];
}

export interface Timed<T> {
  /** In ticks. */
  time: number;
  value: T;
}

/** The index of the last item whose time is `time` or earlier, or -1. */
export function lastBy(items: readonly { time: number }[], time: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.time ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
