/** The marks of play that lead somewhere. */
import type { Course } from '../../engine/orders.js';
import type { FigureId } from '../../engine/state.js';
import type { Edge } from '../../engine/words.js';
import { toPixel, type Point } from '../../hex/pixel.js';
import { CREAM, fillPath, INK, strokePath } from '../art/canvas.js';
import type { Overlay } from '../field-view.js';
import { angleOf, angleTo, gapBetween, TURN } from '../maths.js';
import type { Pose } from '../motion/poses.js';
import type { Scene } from '../scene.js';
import { liveryOf } from '../sides.js';
import { strokeInked } from './regions.js';

const REFUSED = '#e5484d';
const EDGE_ANGLES: Record<Edge, number> = { east: 0, south: TURN / 4, west: TURN / 2, north: -TURN / 4 };
/** Hexes at life size, for an order that has a direction but no end. */
const POINTER = 3.5;

export function paintPath(
  context: CanvasRenderingContext2D,
  { zoom }: Scene,
  path: NonNullable<Overlay['path']>,
): void {
  const colour = path.refused ? REFUSED : CREAM;
  paintArrow(context, eased(path.hexes.map((hex) => toPixel(hex))), colour, 3.5, zoom, path.refused ?? false);
  const dots = new Path2D();
  for (const { x, y } of (path.waypoints ?? []).map((hex) => toPixel(hex))) {
    dots.moveTo(x + 4.5 / zoom, y);
    dots.arc(x, y, 4.5 / zoom, 0, TURN);
  }
  fillPath(context, dots, INK);
  strokePath(context, dots, colour, 2.5 / zoom);
}

export function paintOrders(
  context: CanvasRenderingContext2D,
  scene: Scene,
  people: readonly FigureId[],
): void {
  for (const id of people) {
    const pose = scene.poses[id];
    if (pose?.figure.kind !== 'person' || pose.figure.left || pose.figure.summary.vitality !== 'able')
      continue;
    const { order, plot, side } = pose.figure;
    const way = plot
      ? eased([pose, ...plot.steps.map(({ to }) => toPixel(to))])
      : [pose, ...wayOf(scene, pose, order.course)];
    paintArrow(context, way, liveryOf(side).colour, 2.5, scene.zoom, !plot);
  }
}

function wayOf({ poses, size }: Scene, pose: Pose, course: Course): Point[] {
  const off = (angle: number, hexes: number): Point[] => [
    { x: pose.x + hexes * Math.cos(angle), y: pose.y + hexes * Math.sin(angle) },
  ];
  switch (course.kind) {
    case 'hold':
      return course.facing === undefined ? [] : off(angleOf(course.facing), 1.5 * size);
    case 'onward':
      return off(pose.angle, POINTER * size);
    case 'leave':
      return off(EDGE_ANGLES[course.edge], POINTER * size);
    case 'path':
    case 'toward':
      return course.waypoints.map((hex) => toPixel(hex));
    default: {
      const target = poses[course.target];
      if (!target) return [];
      if (course.kind === 'flee') return off(angleTo(target, pose), POINTER * size);
      const hexes = gapBetween(pose, target) - 0.7 * size;
      return hexes > size ? off(angleTo(pose, target), hexes) : [];
    }
  }
}

/** A run of hex centres without its zigzag. */
function eased(points: readonly Point[]): Point[] {
  return points.map((point, index) => {
    const last = points[index - 1];
    const next = points[index + 1];
    return last && next
      ? { x: (last.x + 2 * point.x + next.x) / 4, y: (last.y + 2 * point.y + next.y) / 4 }
      : point;
  });
}

function paintArrow(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  colour: string,
  pixels: number,
  zoom: number,
  dashed: boolean,
): void {
  const [last, tip] = points.slice(-2);
  if (!last || !tip) return;
  const shaft = new Path2D();
  for (const { x, y } of points) shaft.lineTo(x, y);
  context.setLineDash(dashed ? [7 / zoom, 8 / zoom] : []);
  strokeInked(context, shaft, colour, pixels, zoom);
  context.setLineDash([]);
  const head = new Path2D();
  for (const barb of [0.5, 0, -0.5]) {
    const length = barb === 0 ? 0 : (pixels * 4) / zoom;
    const angle = angleTo(tip, last) + barb;
    head.lineTo(tip.x + length * Math.cos(angle), tip.y + length * Math.sin(angle));
  }
  strokeInked(context, head, colour, pixels, zoom);
}
