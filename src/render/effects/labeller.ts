import type { Point } from '../../hex/pixel.js';
import { LABEL_PIXELS } from '../art/label.js';
import type { Picture } from '../art/picture.js';
import { clamp, holds, overlap, type Bounds } from '../maths.js';
import type { Scene } from '../scene.js';

/** The rows that a label may take, in order of choice; those above its figure are negative. */
const ROWS = [-1, 1, -2, 2] as const;
/** In hexes at life size. */
const CLEARANCE = 0.9;

/** Sets labels beside figures so that none covers another. One that finds no room is left out. */
export class Labeller {
  private readonly taken: Bounds[] = [];

  constructor(private readonly scene: Scene) {}

  /** Above the point if there is room, or below it if `upward` is -1. */
  put(label: Picture, at: Point, alpha = 1, upward = 1): void {
    const { easel, view, zoom, size } = this.scene;
    if (!holds(view, at)) return;
    const scale = LABEL_PIXELS / zoom;
    const width = label.box.width * scale;
    const height = 0.85 * label.box.height * scale;
    const x = clamp(at.x, view.left + width / 2, view.right - width / 2);
    for (const row of ROWS) {
      const y = at.y + upward * (Math.sign(row) * (CLEARANCE * size - height / 2) + row * height);
      const room = {
        left: x - width / 2,
        right: x + width / 2,
        top: y - 0.49 * height,
        bottom: y + 0.49 * height,
      };
      const offScreen = room.top < view.top || room.bottom > view.bottom;
      if (offScreen || this.taken.some((other) => overlap(room, other))) continue;
      this.taken.push(room);
      return easel.put(label, x, y, 0, scale, scale, alpha);
    }
  }
}
