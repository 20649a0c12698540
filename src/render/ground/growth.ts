/** What is strewn over the soil. Each thing's place depends only on where it is, so that patches join up. */
import type { Terrain } from '../../engine/words.js';
import { FACINGS, neighbour } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { fromPixel, toPixel } from '../../hex/pixel.js';
import { PLAIN } from '../art/picture.js';
import { holds, oneOf, scatter, widened } from '../maths.js';
import { noise } from './noise.js';
import type { Patch } from './patch.js';

type Names = readonly [string, ...string[]];

/** The chance of something in a hex, and what it may be. */
const LITTER: Partial<Record<Terrain, { chance: number; names: Names }>> = {
  grass: { chance: 0.42, names: ['tuft', 'tuft', 'tuft', 'tuft', 'pale-tuft', 'pale-tuft', 'pale-tuft'] },
  mud: { chance: 0.55, names: ['clods', 'clods', 'clods', 'puddle', 'pebbles'] },
  road: { chance: 0.6, names: ['pebbles'] },
  water: { chance: 0.26, names: ['ripple'] },
  woods: { chance: 0.5, names: ['bush', 'bush', 'tuft', 'stones'] },
};
const TREES: Names = ['pine', 'elm', 'elm', 'oak', 'oak', 'beech', 'beech'];
const LITTER_ZOOM = 8;
const TREE_ZOOM = 3;

export function paintLitter(patch: Patch): void {
  if (patch.zoom < LITTER_ZOOM) return;
  const { left, top, right, bottom } = widened(patch.bounds, 2);
  for (let row = Math.floor(top); row <= bottom; row++) {
    for (let column = Math.floor(left); column <= right; column++) {
      const x = column + scatter(column, row, 1);
      const y = row + scatter(column, row, 2);
      const name = litterAt(patch, column, row, fromPixel({ x, y }));
      const size = 0.7 + 0.6 * scatter(column, row, 3);
      const flip = scatter(column, row, 4) < 0.5 ? -1 : 1;
      if (name) patch.easel.put(PLAIN.get(name), x, y, 0, size * flip, size, 1);
    }
  }
}

function litterAt(patch: Patch, column: number, row: number, hex: Hex): string | null {
  const terrain = patch.terrainAt(hex);
  const litter = LITTER[terrain];
  const luck = scatter(column, row, 5);
  const kind = scatter(column, row, 6);
  if (!litter) return null;
  if (terrain !== 'grass') {
    const onEdge = FACINGS.some((facing) => patch.terrainAt(neighbour(hex, facing)) !== terrain);
    if (terrain === 'water' && onEdge) return noise(column / 3, row / 3, 7) > 0.6 ? 'reeds' : null;
    if (terrain === 'mud' && onEdge) return luck < 0.4 ? 'tuft' : null;
    return luck < litter.chance ? oneOf(litter.names, kind) : null;
  }
  if (luck > 0.996) return 'stones';
  if (luck > 0.72 && noise(column / 5, row / 5, 8) > 0.78) return kind < 0.6 ? 'daisies' : 'buttercups';
  return luck < 2 * litter.chance * noise(column / 4, row / 4, 9) ** 2 ? oneOf(litter.names, kind) : null;
}

export function paintTrees(patch: Patch): void {
  if (patch.zoom < TREE_ZOOM) return;
  const near = widened(patch.bounds, 2.5);
  const trees = patch
    .hexesOf('woods')
    .filter((hex) => hasTree(patch, hex))
    .map((hex) => {
      const { q, r } = hex;
      const { x, y } = toPixel(hex);
      return {
        x: x + 0.8 * (scatter(q, r, 1) - 0.5),
        y: y + 0.8 * (scatter(q, r, 2) - 0.5),
        size: 0.85 + 0.65 * scatter(q, r, 3),
        angle: scatter(q, r, 4) - 0.5,
        name: oneOf(TREES, 0.55 * noise(x / 6, y / 6, 5) + 0.45 * scatter(q, r, 6)),
      };
    })
    .filter((tree) => holds(near, tree))
    .sort((a, b) => a.size - b.size);
  for (const { x, y, size, angle } of trees)
    patch.easel.put(PLAIN.get('tree-shadow'), x + 0.3 * size, y + 0.38 * size, angle, size, size, 1);
  for (const { x, y, size, angle, name } of trees)
    patch.easel.put(PLAIN.get(name), x, y, angle, size, size, 1);
}

/** One hex in three has a trunk, and so has any wooded hex that those would leave bare. */
function hasTree(patch: Patch, hex: Hex): boolean {
  const isTrunk = (other: Hex): boolean =>
    (other.q - other.r) % 3 === 0 && patch.terrainAt(other) === 'woods';
  return isTrunk(hex) || !FACINGS.some((facing) => isTrunk(neighbour(hex, facing)));
}
