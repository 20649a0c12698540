/** The flat colours of the map: grass, and whatever lies level with it. */
import type { Hex } from '../../hex/hex.js';
import { toPixel, type Point } from '../../hex/pixel.js';
import { fillPath, strokePath } from '../art/canvas.js';
import { holds, widened } from '../maths.js';
import { polygonPath } from '../outline.js';
import { paintGrain, type Grain } from './grain.js';
import { paintMeadow } from './meadow.js';
import { wash } from './noise.js';
import type { Patch } from './patch.js';
import { POINTS_A_CORNER, tautShape, wildShape } from './shapes.js';

/** A colour and a width in hexes. */
type Band = readonly [colour: string, width: number];

interface Soil {
  terrain: 'woods' | 'mud' | 'road' | 'water';
  shape(hexes: readonly Hex[]): Point[][];
  /** Stroked along the edge before the fill, so only their outer halves show. */
  verge: readonly Band[];
  /** Blotches along the edge. */
  spill: Band;
  colour: string;
  /** Blotches, each repeating over so many hexes. */
  washes: readonly Band[];
  /** Stroked inside the edge after the fill. */
  rim: readonly Band[];
  grain: Grain;
  /** Blotches laid over the finished edge, to break it up. */
  blend?: Band;
}

/** No verge lies further than this from its terrain's hexes. */
const WIDEST_VERGE = 3;
const SPILL_SPAN = 5;
/** Only bands this narrow, seen from this near, follow every fray of an edge. */
const FINE_WIDTH = 0.68;
const FINE_ZOOM = 32;

// prettier-ignore
const SOILS: readonly Soil[] = [
  { terrain: 'road', shape: (hexes) => tautShape(hexes, 0.22), grain: 'grit',
    verge: [['#c9bd7c30', 2], ['#c9b87e48', 1.35], ['#c9b680a0', 0.92], ['#d6bf8c', 0.68]], spill: ['#d0bc86', 1.3],
    colour: '#d0bb86', washes: [['#94a05a60', 5]], rim: [['#d6bf8c', 0.5], ['#a4845248', 0.3]] },
  { terrain: 'woods', shape: (hexes) => wildShape(hexes, 1.2, 0.6), grain: 'blades',
    verge: [['#4f703820', 3.4], ['#4f703828', 2.2], ['#4f703840', 1]], spill: ['#52703a', 1.8],
    colour: '#56723b', washes: [['#7a6c3a80', 11]], rim: [] },
  { terrain: 'mud', shape: (hexes) => wildShape(hexes, 1.5, 0.75), grain: 'grit', blend: ['#8a7a4cd0', 0.8],
    verge: [['#8d864c28', 3], ['#8d7f4938', 1.9], ['#8a744870', 0.7]], spill: ['#87704a', 1.7],
    colour: '#7d6444', washes: [['#4f3b28a0', 17], ['#a58b5e60', 7]], rim: [['#927c5030', 2], ['#927c5048', 0.9]] },
  { terrain: 'water', shape: (hexes) => wildShape(hexes, 1.3, 0.22), grain: 'swell',
    verge: [['#a89c6c30', 1.4], ['#b0a274a0', 0.55], ['#4f4a3490', 0.2]], spill: ['#a89a6cb0', 1.2],
    colour: '#3b7894', washes: [['#295c7c99', 23], ['#6fb0bd38', 8]],
    rim: [['#6fb0b420', 4], ['#6fb0b420', 3.1], ['#78b8b428', 2.3], ['#84bfb430', 1.6], ['#98c7b440', 1], ['#a9bd9a50', 0.5], ['#f0f8ec80', 0.1]] },
];

export function paintSoil(patch: Patch): void {
  paintMeadow(patch);
  paintGrain(patch, 'blades');
  const near = widened(patch.bounds, WIDEST_VERGE);
  for (const soil of SOILS) {
    const hexes = soil.terrain === 'road' ? roadOf(patch) : patch.hexesOf(soil.terrain);
    if (hexes.some((hex) => holds(near, toPixel(hex)))) paintArea(patch, soil, soil.shape(hexes));
  }
}

/** A road runs down into a ford, and does not stop short of the bank. */
function roadOf(patch: Patch): Hex[] {
  const road = patch.hexesOf('road');
  const wet = road.length > 0 ? [...patch.hexesOf('mud'), ...patch.hexesOf('water')] : [];
  return [...road, ...wet.filter((hex) => patch.borders(hex, 'road'))];
}

function paintArea(patch: Patch, soil: Soil, loops: readonly Point[][]): void {
  const { context, whole } = patch;
  // A stroke costs its width times its points, and a wide one hides fine detail anyway.
  const sparse = (every: number, reach: number): Path2D => {
    const near = widened(patch.bounds, reach + 1);
    return polygonPath(
      loops.map((loop) =>
        loop.filter((point, index) => index % (holds(near, point) ? every : POINTS_A_CORNER) === 0),
      ),
    );
  };
  const fine = sparse(patch.zoom >= FINE_ZOOM ? 1 : 2, FINE_WIDTH);
  const coarse = sparse(POINTS_A_CORNER, 0);
  const edge = (paint: string | CanvasPattern, width: number): void =>
    strokePath(context, width > FINE_WIDTH ? coarse : fine, paint, width);

  edge(wash(context, soil.spill[0], SPILL_SPAN), soil.spill[1]);
  for (const band of soil.verge) edge(...band);
  fillPath(context, fine, soil.colour);
  context.save();
  context.clip(fine);
  for (const [colour, span] of soil.washes) fillPath(context, whole, wash(context, colour, span));
  for (const band of soil.rim) edge(...band);
  paintGrain(patch, soil.grain);
  context.restore();
  if (soil.blend) edge(wash(context, soil.blend[0], 0.6 * SPILL_SPAN), soil.blend[1]);
}
