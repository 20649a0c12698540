import type { Point } from '../../hex/pixel.js';
import { LABEL_PIXELS } from '../art/label.js';
import { PLAIN, type Picture } from '../art/picture.js';
import { angleTo, clamp, gapBetween, holds, overlap, widened, type Bounds } from '../maths.js';
import type { Scene } from '../scene.js';

/** Where a label may go, in order of choice: which way from its figure, and how many steps further out than the nearest. */
const SPOTS = [0, 1, 2].flatMap((steps) =>
  (
    [
      [0, -1],
      [0, 1],
      [1, -1],
      [-1, -1],
      [1, 1],
      [-1, 1],
      [1, 0],
      [-1, 0],
    ] as const
  ).map(([east, south]) => ({ east, south, steps })),
);
export type Spot = (typeof SPOTS)[number];

// In hexes at life size.
const CLEARANCE = 0.75;
const STEP = 0.8;
const FIGURE_RADIUS = 0.45;

export interface Placing {
  alpha?: number;
  /** Figures that it should not hide. */
  avoid?: readonly Point[];
  /** Where it was last frame. It stays there if it can. */
  spot?: Spot | undefined;
}

/** Sets labels beside figures so that none covers another. One that finds no room is left out. */
export class Labeller {
  private readonly taken: Bounds[] = [];

  constructor(private readonly scene: Scene) {}

  put(label: Picture, at: Point, { alpha = 1, avoid = [], spot: last }: Placing = {}): Spot | undefined {
    const { easel, view, zoom, size } = this.scene;
    if (!holds(view, at)) return undefined;
    const roomAt = (spot: Spot): Bounds => this.roomFor(label, at, spot);
    const isFree = (spot: Spot): boolean => {
      const room = roomAt(spot);
      return (
        room.top >= view.top &&
        room.bottom <= view.bottom &&
        !this.taken.some((other) => overlap(room, other))
      );
    };
    const cost = (spot: Spot): number => {
      const room = widened(roomAt(spot), FIGURE_RADIUS * size);
      return 3 * avoid.filter((point) => holds(room, point)).length + spot.steps;
    };
    const spot = last && isFree(last) ? last : SPOTS.filter(isFree).sort((a, b) => cost(a) - cost(b))[0];
    if (!spot) return undefined;

    const room = roomAt(spot);
    this.taken.push(room);
    const edge = { x: clamp(at.x, room.left, room.right), y: clamp(at.y, room.top, room.bottom) };
    const leader = gapBetween(edge, at) - FIGURE_RADIUS * size;
    if (spot.steps > 0)
      easel.put(PLAIN.get('leader'), edge.x, edge.y, angleTo(edge, at), leader, 48 / zoom, alpha);
    const scale = LABEL_PIXELS / zoom;
    easel.put(label, (room.left + room.right) / 2, (room.top + room.bottom) / 2, 0, scale, scale, alpha);
    return spot;
  }

  private roomFor({ box }: Picture, at: Point, { east, south, steps }: Spot): Bounds {
    const { view, zoom, size } = this.scene;
    const across = (box.width * LABEL_PIXELS) / zoom / 2;
    const down = (0.85 * box.height * LABEL_PIXELS) / zoom / 2;
    const gap = (size * (CLEARANCE + steps * STEP)) / Math.hypot(east, south);
    const x = clamp(at.x + east * (gap + across), view.left + across, view.right - across);
    const y = at.y + south * (gap + down);
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  }
}
