import type { Point } from '../../hex/pixel.js';
import { LABEL_PIXELS, labelOf } from '../art/label.js';
import type { Picture } from '../art/picture.js';
import { clamp, ease, holds, overlap, type Bounds } from '../maths.js';
import { beatsSince, type Scene } from '../scene.js';
import { liveryOf } from '../sides.js';

const CAPTION_BEATS = 2;
const MOST_CAPTIONS = 6;
/** The rows that a label may take, in order of choice: above its figure, then below. */
const ROWS = [-1, -2, 1, -3] as const;

/** Sets labels beside figures so that none covers another. One that finds no room is left out. */
export class Labeller {
  private readonly taken: Bounds[] = [];

  constructor(private readonly scene: Scene) {}

  /** Whether it found room. */
  put(label: Picture, at: Point, alpha = 1): boolean {
    const { easel, view, zoom, size } = this.scene;
    if (!holds(view, at)) return false;
    const scale = LABEL_PIXELS / zoom;
    const width = label.box.width * scale;
    const height = label.box.height * scale;
    const snap = (value: number, origin: number): number =>
      origin + Math.round((value - origin) * zoom) / zoom;
    const x = snap(clamp(at.x, view.left + width / 2, view.right - width / 2), view.left);
    for (const row of ROWS) {
      const y = snap(at.y + Math.sign(row) * (0.85 * size - height / 2) + row * height, view.top);
      const room = {
        left: x - width / 2,
        right: x + width / 2,
        top: y - 0.45 * height,
        bottom: y + 0.45 * height,
      };
      if (room.top < view.top || this.taken.some((other) => overlap(room, other))) continue;
      this.taken.push(room);
      easel.put(label, x, y, 0, scale, scale, alpha);
      return true;
    }
    return false;
  }
}

/** A caption stays where the thing happened, since words on a galloping horse cannot be read. */
export function drawCaptions(scene: Scene, labeller: Labeller): void {
  const { reel, poses, view } = scene;
  const showing = reel
    .around(reel.captions, scene.time, CAPTION_BEATS, 0)
    .flatMap(({ time, value: { figure, text } }) => {
      const at = reel.placeOf(figure, time);
      const side = poses[figure]?.figure.side;
      return at && side !== undefined && holds(view, at)
        ? { at, side, text, age: beatsSince(scene, time) }
        : [];
    })
    .slice(-MOST_CAPTIONS);
  // Oldest first, so that a new caption does not push aside one that is being read.
  for (const { at, side, text, age } of showing) {
    const alpha = Math.max(ease(age / 0.12), scene.rest) * ease((CAPTION_BEATS - age) / 0.3);
    labeller.put(labelOf(text.charAt(0).toUpperCase() + text.slice(1), liveryOf(side).colour), at, alpha);
  }
}
