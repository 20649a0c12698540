import type { Easel } from './art/picture.js';
import type { Bounds } from './maths.js';
import type { Pose } from './motion/poses.js';
import type { Reel } from './motion/reel.js';

/** One moment of a battle, and how it is being looked at. */
export interface Scene {
  easel: Easel;
  reel: Reel;
  /** In ticks. */
  time: number;
  /** By figure id. */
  poses: readonly Pose[];
  /** In hexes. */
  view: Bounds;
  /** CSS pixels to a hex. */
  zoom: number;
  /** How much larger than life figures are drawn. */
  size: number;
  /** 1 when stopped on a whole tick, which clears the air of blows half struck. */
  rest: number;
  reducedMotion: boolean;
}

const LIFE_SIZE = 1.12;
const LIFE_SIZE_ZOOM = 34;
const FEWEST_PIXELS = 15;

/** Figures shrink more slowly than the ground as the view draws back, and then not at all. */
export function figureSize(zoom: number): number {
  return Math.max(LIFE_SIZE * Math.max(1, LIFE_SIZE_ZOOM / zoom) ** 0.62, FEWEST_PIXELS / zoom);
}

/** Beats since `time`; negative before it. */
export function beatsSince(scene: Scene, time: number): number {
  return (scene.time - time) / scene.reel.beat;
}
