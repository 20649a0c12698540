import type { Ground } from '../../engine/ground.js';
import type { Terrain } from '../../engine/words.js';
import { columnOf, fromOffset, type Hex } from '../../hex/hex.js';
import { ROW_HEIGHT, type Point } from '../../hex/pixel.js';
import { canvasEasel } from '../art/canvas.js';
import type { Easel } from '../art/picture.js';
import { clamp, widened, type Bounds } from '../maths.js';
import { outline } from '../outline.js';
import { remember } from '../remember.js';
import { noise } from './noise.js';

/** How far, in hexes, one hex's terrain can change the picture: by a tree's shadow, or a smoothed shore. */
export const INFLUENCE = 4;

const WHOLE_HEX_CORNERS = 6;

/** A rectangle of ground being painted, on a context whose units are hexes. */
export class Patch {
  readonly easel: Easel;
  readonly whole = new Path2D();
  private readonly byTerrain = new Map<Terrain, Hex[]>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly ground: Ground,
    readonly bounds: Bounds,
    /** CSS pixels to a hex, which decides how much detail is worth painting. */
    readonly zoom: number,
  ) {
    this.easel = canvasEasel(context);
    this.whole.rect(bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top);
    const { left, top, right, bottom } = widened(bounds, INFLUENCE);
    for (let row = Math.floor(top / ROW_HEIGHT); row <= bottom / ROW_HEIGHT; row++) {
      for (let column = Math.floor(left); column <= right; column++) {
        const hex = fromOffset([column, row]);
        const terrain = this.terrainAt(hex);
        if (terrain !== 'grass') remember(this.byTerrain, terrain, () => []).push(hex);
      }
    }
  }

  /** Rivers, roads and woods run on past the field's edge; what was built stops there. */
  terrainAt(hex: Hex): Terrain {
    const { ground } = this;
    if (ground.contains(hex)) return ground.terrainAt(hex);
    const nearest = fromOffset([
      clamp(columnOf(hex), 0, ground.width - 1),
      clamp(hex.r, 0, ground.height - 1),
    ]);
    const terrain = ground.terrainAt(nearest);
    return terrain === 'fence' || terrain === 'wall' ? 'grass' : terrain;
  }

  hexesOf(terrain: Terrain): readonly Hex[] {
    return this.byTerrain.get(terrain) ?? [];
  }

  /** A terrain's area with the hexes smoothed out of its edge, which then wanders by up to `wander` hexes. */
  shapeOf(terrain: Terrain, wander: number): Path2D {
    const path = new Path2D();
    for (const corners of outline(this.hexesOf(terrain))) {
      const smooth =
        corners.length > 2 * WHOLE_HEX_CORNERS ? averaged(averaged(averaged(corners, 2), 1), 1) : corners;
      const loop = smooth.map(({ x, y }) => ({
        x: x + wander * drift(x, y, 1),
        y: y + wander * drift(x, y, 2),
      }));
      const middles = averaged(loop, 1);
      const last = middles.at(-1);
      if (last) path.moveTo(last.x, last.y);
      loop.forEach((point, index) => {
        const middle = middles[index] ?? point;
        path.quadraticCurveTo(point.x, point.y, middle.x, middle.y);
      });
    }
    return path;
  }
}

function drift(x: number, y: number, salt: number): number {
  return 1.2 * noise(x / 4.3, y / 4.3, salt) + 0.8 * noise(x / 1.1, y / 1.1, salt + 2) - 1;
}

/** Each point of a loop moved halfway to the one `ahead` of it. */
function averaged(loop: readonly Point[], ahead: number): Point[] {
  return loop.map((point, index) => {
    const other = loop[(index + ahead) % loop.length] ?? point;
    return { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
  });
}
