import { FACINGS, neighbour } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { toPixel, type Point } from '../../hex/pixel.js';
import { INK, strokePath } from '../art/canvas.js';
import { PLAIN } from '../art/picture.js';
import type { Patch } from './patch.js';
import { inShadow, SHADOW } from './shadow.js';
import { tightened, TIGHTENINGS } from './shapes.js';

const POST_ZOOM = 8;

interface Post {
  home: Point;
  at: Point;
  joined: { at: Point }[];
}

export function paintFences(patch: Patch): void {
  const { context, zoom } = patch;
  const posts = postsOf(patch);
  const rails = new Path2D();
  const legs = new Path2D();
  for (const { at, joined } of posts) {
    const alone = [-0.45, 0.45].map((east) => ({ at: { x: at.x + east, y: at.y } }));
    for (const end of joined.length > 0 ? joined : alone) {
      rails.moveTo(at.x, at.y);
      rails.lineTo(end.at.x, end.at.y);
    }
    legs.moveTo(at.x, at.y);
    legs.lineTo(at.x + 0.44, at.y + 0.55);
  }
  const weight = Math.max(0.72, 17 / zoom);
  // From above a fence is a line; its shadow shows the two rails.
  for (const fall of [0.24, 0.45]) inShadow(context, fall, () => strokePath(context, rails, SHADOW, 0.07));
  strokePath(context, legs, SHADOW, 0.12);
  strokePath(context, rails, INK, 0.18 * weight);
  strokePath(context, rails, '#cfa568', 0.11 * weight);
  if (zoom < POST_ZOOM) return;
  for (const { at } of posts)
    patch.easel.put(PLAIN.get('post'), at.x, at.y, at.x + at.y, 1.2 * weight, 1.2 * weight, 1);
}

/** One to a hex, drawn into line with its neighbours. */
function postsOf(patch: Patch): Post[] {
  const keyOf = ({ q, r }: Hex): string => `${q} ${r}`;
  const hexes = patch.hexesOf('fence');
  const posts = new Map<string, Post>(
    hexes.map((hex) => [keyOf(hex), { home: toPixel(hex), at: toPixel(hex), joined: [] }]),
  );
  for (const hex of hexes) {
    for (const other of FACINGS.map((facing) => neighbour(hex, facing))) {
      const end = patch.terrainAt(other) === 'wall' ? { at: toPixel(other) } : posts.get(keyOf(other));
      if (end) posts.get(keyOf(hex))?.joined.push(end);
    }
  }
  const all = [...posts.values()];
  for (let pass = 0; pass < TIGHTENINGS / 3; pass++) {
    const places = all.map(({ home, at, joined: [a, b, third] }) =>
      a && b && !third ? tightened(home, a.at, at, b.at) : at,
    );
    all.forEach((post, index) => (post.at = places[index] ?? post.at));
  }
  return all;
}
