import type { Point } from '../../hex/pixel.js';
import type { Stage } from '../field-view.js';
import { paintFences } from './fences.js';
import { paintLitter } from './litter.js';
import { paintGrid, paintMargin } from './margin.js';
import { Patch } from './patch.js';
import { paintSoil } from './soil.js';
import { paintTrees } from './trees.js';
import { paintWalls } from './walls.js';

/**
 * Fills a canvas with the ground whose top left is `corner`, at `zoom` CSS pixels to a hex and `resolution`
 * canvas pixels to each of those. It leaves the context's units as hexes.
 */
export function paintGround(
  context: CanvasRenderingContext2D,
  { setup, ground }: Stage,
  corner: Point,
  zoom: number,
  resolution: number,
): Patch {
  const scale = zoom * resolution;
  const { x: left, y: top } = corner;
  const bounds = {
    left,
    top,
    right: left + context.canvas.width / scale,
    bottom: top + context.canvas.height / scale,
  };
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  context.lineJoin = context.lineCap = 'round';
  const patch = new Patch(context, ground, bounds, zoom);
  paintSoil(patch);
  paintGrid(patch);
  paintLitter(patch);
  paintFences(patch);
  paintWalls(patch);
  paintTrees(patch);
  paintMargin(patch, setup.sides);
  return patch;
}
