/** What is strewn over the soil. Each thing's place depends only on where it is, so that patches join up. */
import type { Terrain } from '../../engine/words.js';
import { FACINGS, neighbour } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { fromPixel } from '../../hex/pixel.js';
import { PLAIN } from '../art/picture.js';
import { oneOf, scatter, widened } from '../maths.js';
import { noise } from './noise.js';
import type { Patch } from './patch.js';

type Names = readonly [string, ...string[]];

/** The chance of something in a hex, and what it may be. */
const LITTER: Partial<Record<Terrain, { chance: number; names: Names }>> = {
  mud: { chance: 0.5, names: ['clods', 'clods', 'clods', 'slick', 'pebbles'] },
  road: { chance: 0.6, names: ['pebbles'] },
  water: { chance: 0.26, names: ['ripple'] },
  woods: { chance: 0.6, names: ['bush', 'fern', 'fern', 'tuft', 'stones'] },
};
const TUFTS: Names = ['tuft', 'tuft', 'tussock', 'pale-tuft', 'pale-tuft'];
const LITTER_ZOOM = 8;
/** Further off than this, things are drawn larger than life, as a map's signs are. */
const LIFE_SIZE_ZOOM = 40;

export function paintLitter(patch: Patch): void {
  if (patch.zoom < LITTER_ZOOM) return;
  const enlarged = Math.max(1, LIFE_SIZE_ZOOM / patch.zoom) ** 0.55;
  const { left, top, right, bottom } = widened(patch.bounds, 3);
  for (let row = Math.floor(top); row <= bottom; row++) {
    for (let column = Math.floor(left); column <= right; column++) {
      if (scatter(column, row, 7) * enlarged ** 1.4 > 1) continue;
      const x = column + scatter(column, row, 1);
      const y = row + scatter(column, row, 2);
      const name = litterAt(patch, column, row, fromPixel({ x, y }));
      const size = enlarged * (0.7 + 0.6 * scatter(column, row, 3));
      const flip = scatter(column, row, 4) < 0.5 ? -1 : 1;
      if (name) patch.easel.put(PLAIN.get(name), x, y, 0, size * flip, size, 1);
    }
  }
}

function litterAt(patch: Patch, column: number, row: number, hex: Hex): string | null {
  const terrain = patch.terrainAt(hex);
  const luck = scatter(column, row, 5);
  const kind = scatter(column, row, 6);
  if (terrain === 'grass') {
    if (luck > 0.995) return 'stones';
    if (luck > 0.5 && noise(column / 5, row / 5, 8) > 0.78)
      return noise(column / 9, row / 9, 10) < 0.55 ? 'daisies' : 'buttercups';
    return luck < 1.1 * noise(column / 4, row / 4, 9) ** 3 ? oneOf(TUFTS, kind) : null;
  }
  const onEdge = FACINGS.some((facing) => patch.terrainAt(neighbour(hex, facing)) !== terrain);
  if (terrain === 'water' && onEdge) return noise(column / 3, row / 3, 7) > 0.55 ? 'reeds' : null;
  if (terrain === 'mud' && onEdge) return luck < 0.6 ? 'tussock' : null;
  if (terrain === 'mud' && luck < 0.3 && noise(column / 3, row / 3, 11) > 0.72)
    return kind < 0.5 ? 'puddle' : 'pools';
  const litter = LITTER[terrain];
  return litter && luck < litter.chance ? oneOf(litter.names, kind) : null;
}
