/** What people have built: fences and walls. */
import { FACINGS, neighbour } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { toPixel, type Point } from '../../hex/pixel.js';
import { fillPath, INK, newCanvas, strokePath } from '../art/canvas.js';
import { PLAIN } from '../art/picture.js';
import { oneOf, scatter } from '../maths.js';
import { patternOf } from './noise.js';
import type { Patch } from './patch.js';

const SHADOW = '#14240f50';
const STONES = ['#b5b0a1', '#a6a294', '#c4bfae', '#9a978c', '#b9ad96'] as const;

export function paintFences(patch: Patch): void {
  const { context, zoom } = patch;
  const rails = new Path2D();
  const posts = patch.hexesOf('fence').map((hex) => {
    const post = postOf(patch, hex);
    const joined = joinedTo(patch, hex);
    const ends = joined.map((other) => postOf(patch, other));
    if (joined.length === 0) ends.push({ x: post.x - 0.45, y: post.y }, { x: post.x + 0.45, y: post.y });
    for (const end of ends) {
      rails.moveTo(post.x, post.y);
      rails.lineTo(end.x, end.y);
    }
    return post;
  });
  const weight = Math.max(1, 14 / zoom);
  for (const fall of [0.13, 0.3])
    inShadow(context, fall, () => strokePath(context, rails, SHADOW, 0.08 * weight));
  strokePath(context, rails, INK, 0.17 * weight);
  strokePath(context, rails, '#c49a5e', 0.1 * weight);
  if (zoom >= 8)
    for (const { x, y } of posts) patch.easel.put(PLAIN.get('post'), x, y, 0, 1.3 * weight, 1.3 * weight, 1);
}

function joinedTo(patch: Patch, hex: Hex): Hex[] {
  return FACINGS.map((facing) => neighbour(hex, facing)).filter((other) =>
    ['fence', 'wall'].includes(patch.terrainAt(other)),
  );
}

/** Drawn toward its two neighbours, which straightens a run that zigzags from row to row. */
function postOf(patch: Patch, hex: Hex): Point {
  const here = toPixel(hex);
  const [a, b, third] = joinedTo(patch, hex).map((other) => toPixel(other));
  if (!a || !b || third) return here;
  return { x: (a.x + b.x + 2 * here.x) / 4, y: (a.y + b.y + 2 * here.y) / 4 };
}

export function paintWalls(patch: Patch): void {
  if (patch.hexesOf('wall').length === 0) return;
  const { context, zoom } = patch;
  const shape = patch.shapeOf('wall', 0.03);
  for (const fall of [0.2, 0.42]) inShadow(context, fall, () => fillPath(context, shape, SHADOW));
  strokePath(context, shape, INK, Math.max(0.12, 2 / zoom));
  fillPath(context, shape, zoom >= 8 ? patternOf(context, (masonry ??= masonryTile()), 4, 0) : STONES[0]);
  context.save();
  context.clip(shape);
  inShadow(context, 0.05, () => strokePath(context, shape, '#fffbe866', 0.12));
  inShadow(context, -0.06, () => strokePath(context, shape, '#2a1e1450', 0.14));
  context.restore();
}

function inShadow(context: CanvasRenderingContext2D, fall: number, paint: () => void): void {
  context.save();
  context.translate(0.8 * fall, fall);
  paint();
  context.restore();
}

let masonry: HTMLCanvasElement | undefined;

function masonryTile(): HTMLCanvasElement {
  const [size, courses, stones] = [384, 14, 9];
  const context = newCanvas(size, size);
  context.fillStyle = '#5f5b50';
  context.fillRect(0, 0, size, size);
  for (let course = 0; course < courses; course++) {
    const joint = (stone: number): number =>
      ((stone + (course % 2) / 2 + 0.45 * scatter((stone + stones) % stones, course)) * size) / stones;
    for (let stone = -1; stone < stones; stone++) {
      context.fillStyle = oneOf(STONES, scatter((stone + stones) % stones, course, 1));
      context.beginPath();
      context.roundRect(
        joint(stone),
        (course * size) / courses,
        joint(stone + 1) - joint(stone) - 3,
        size / courses - 3,
        7,
      );
      context.fill();
    }
  }
  return context.canvas;
}
