import type { Easel, Palette } from '../art/picture.js';
import type { Pose } from '../motion/poses.js';
import type { Scene } from '../scene.js';
import { costumeOf } from './costumes.js';

/** Figures smaller than this many pixels to a hex go without legs and tack, which could not be seen. */
const DETAIL_PIXELS = 21;

/** Places a figure's pieces in its own frame: `ahead` and to its `right`, in hexes at life size. */
export class Puppet {
  readonly detailed: boolean;
  size: number;
  alpha: number;
  private readonly easel: Easel;
  private readonly costume: Palette;
  private x: number;
  private y: number;
  private angle = 0;
  private cos = 1;
  private sin = 0;

  constructor(scene: Scene, pose: Pose) {
    this.easel = scene.easel;
    this.costume = costumeOf(pose.figure);
    this.detailed = scene.size * scene.zoom >= DETAIL_PIXELS;
    this.size = scene.size;
    this.alpha = pose.alpha;
    this.x = pose.x;
    this.y = pose.y;
    this.turn(pose.angle);
  }

  turn(by: number): void {
    this.angle += by;
    this.cos = Math.cos(this.angle);
    this.sin = Math.sin(this.angle);
  }

  shift(ahead: number, right: number): void {
    this.x += (ahead * this.cos - right * this.sin) * this.size;
    this.y += (ahead * this.sin + right * this.cos) * this.size;
  }

  put(name: string, ahead = 0, right = 0, angle = 0, along = 1, across = 1): void {
    const { cos, sin, size } = this;
    this.easel.put(
      this.costume.get(name),
      this.x + (ahead * cos - right * sin) * size,
      this.y + (ahead * sin + right * cos) * size,
      this.angle + angle,
      along * size,
      across * size,
      this.alpha,
    );
  }
}
