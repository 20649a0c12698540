import { FACINGS, neighbour } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { toPixel } from '../../hex/pixel.js';
import { PLAIN } from '../art/picture.js';
import { holds, isOneInSeven, mix, oneOf, scatter, widened } from '../maths.js';
import { noise } from './noise.js';
import type { Patch } from './patch.js';

const TREES = ['pine', 'pine', 'elm', 'elm', 'oak', 'oak', 'beech', 'beech', 'maple'] as const;
const TREE_ZOOM = 4;
/** Saplings and shadows are too small to see from further off than this. */
const DETAIL_ZOOM = 8;

export function paintTrees(patch: Patch): void {
  if (patch.zoom < TREE_ZOOM) return;
  const near = widened(patch.bounds, 3.5);
  const trees = patch
    .hexesOf('woods')
    .flatMap((hex) => {
      const size = crownOf(patch, hex);
      if (size === 0) return [];
      const { q, r } = hex;
      const { x, y } = toPixel(hex);
      return {
        x: x + size * 0.8 * (scatter(q, r, 1) - 0.5),
        y: y + size * 0.8 * (scatter(q, r, 2) - 0.5),
        size,
        angle: 1.4 * (scatter(q, r, 4) - 0.5),
        name: oneOf(TREES, 0.5 * noise(x / 7, y / 7, 5) + 0.5 * scatter(q, r, 6)),
      };
    })
    .filter((tree) => holds(near, tree))
    .sort((a, b) => a.size - b.size);
  // Smallest first, so that a tall tree's shadow falls on the short ones.
  for (const { x, y, size, angle, name } of trees) {
    if (patch.zoom >= DETAIL_ZOOM)
      patch.easel.put(PLAIN.get('tree-shadow'), x + 0.3 * size, y + 0.38 * size, angle, size, size, 1);
    patch.easel.put(PLAIN.get(name), x, y, angle, size, size, 1);
  }
}

/** A tree's size, or 0. One hex in seven has a great one; saplings stand between, and wherever those would leave a copse bare. */
function crownOf(patch: Patch, hex: Hex): number {
  const hasTrunk = (other: Hex): boolean => isOneInSeven(other) && patch.terrainAt(other) === 'woods';
  const luck = scatter(hex.q, hex.r, 3);
  if (hasTrunk(hex)) return mix(1.15, 1.95, luck);
  const bare = !FACINGS.some((facing) => hasTrunk(neighbour(hex, facing)));
  const sapling = patch.zoom >= DETAIL_ZOOM && scatter(hex.q, hex.r, 8) < 0.14;
  return bare || sapling ? mix(0.6, 1.05, luck) : 0;
}
