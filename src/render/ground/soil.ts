/** The flat colours of the map: grass, and whatever lies level with it. */
import { fillPath, strokePath } from '../art/canvas.js';
import { wash } from './noise.js';
import type { Patch } from './patch.js';

/** A colour and a width in hexes. */
type Band = readonly [colour: string, width: number];

interface Soil {
  terrain: 'woods' | 'mud' | 'road' | 'water';
  /** How far its edge strays from the hexes. */
  wander: number;
  /** Stroked along the edge before the fill, so only their outer halves show. */
  verge: readonly Band[];
  colour: string;
  /** Blotches, each repeating over so many hexes. */
  washes: readonly Band[];
  /** Stroked inside the edge after the fill. */
  rim: readonly Band[];
}

export const GRASS = '#93ac58';
const GRASS_WASHES: readonly Band[] = [
  ['#c9c87480', 131],
  ['#5c8a4266', 73],
  ['#b9cc7040', 19],
];
const CLOSE_GRASS_WASH: Band = ['#4f7a3824', 6.1];

// prettier-ignore
const SOILS: readonly Soil[] = [
  { terrain: 'woods', wander: 0.4, colour: '#4f7038', washes: [['#2f4d2a99', 11]], rim: [],
    verge: [['#4f703826', 2.6], ['#4f703838', 1.6], ['#4f703866', 0.7]] },
  { terrain: 'mud', wander: 0.42, colour: '#8a6f48', washes: [['#5a422899', 17], ['#a98d5e66', 7]],
    verge: [['#8d7f4930', 1.9], ['#8d7a4950', 1.1], ['#8a6f4899', 0.45]], rim: [['#9a855333', 1.2], ['#5a422830', 0.12]] },
  { terrain: 'road', wander: 0.14, colour: '#d3bc88', washes: [['#a88c5a66', 9]], rim: [['#a0855260', 0.42], ['#d3bc88', 0.24]],
    verge: [['#c4b87a38', 1.7], ['#c9b87e70', 1.05], ['#8c7c4a70', 0.68], ['#d3bc88', 0.58]] },
  { terrain: 'water', wander: 0.4, colour: '#3f819c', washes: [['#2c648699', 23], ['#6fb0bd40', 8]],
    verge: [['#bfae7c50', 1.1], ['#cdbb8a', 0.55], ['#4a4630b0', 0.14]],
    rim: [['#6fb5b838', 3], ['#7fc0ba48', 1.9], ['#9ccfbd66', 0.95], ['#eaf7ecb0', 0.16]] },
];

export function paintSoil(patch: Patch): void {
  const { context, whole, zoom } = patch;
  fillPath(context, whole, GRASS);
  for (const [colour, span] of zoom >= 24 ? [...GRASS_WASHES, CLOSE_GRASS_WASH] : GRASS_WASHES)
    fillPath(context, whole, wash(context, colour, span));
  for (const soil of SOILS) {
    if (patch.hexesOf(soil.terrain).length === 0) continue;
    const shape = patch.shapeOf(soil.terrain, soil.wander);
    for (const [colour, width] of soil.verge) strokePath(context, shape, colour, width);
    fillPath(context, shape, soil.colour);
    context.save();
    context.clip(shape);
    for (const [colour, span] of soil.washes) fillPath(context, whole, wash(context, colour, span));
    for (const [colour, width] of soil.rim) strokePath(context, shape, colour, width);
    context.restore();
  }
}
