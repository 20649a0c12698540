/**
 * Paints the drawings in `assets/` on a canvas. The browser would do it only asynchronously and in one
 * set of colours, so this reads the little of SVG that they use.
 */
import horses from '../../../assets/horses.svg?raw';
import marks from '../../../assets/marks.svg?raw';
import people from '../../../assets/people.svg?raw';
import scenery from '../../../assets/scenery.svg?raw';
import weapons from '../../../assets/weapons.svg?raw';
import { remember } from '../remember.js';

/** A hex is this wide in the drawings. */
const ART_UNITS = 100;

/** Values for a drawing's `var(--name)` colours and `data-shape` paths. */
export type Tints = Readonly<Record<string, string>>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

let elements: Map<string, Element> | undefined;

function elementNamed(id: string): Element {
  elements ??= new Map(
    [horses, marks, people, scenery, weapons]
      .flatMap((text) => [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('[id]')])
      .map((element) => [element.id, element]),
  );
  const element = elements.get(id);
  if (!element) throw new RangeError(`There is no drawing named ${id}.`);
  return element;
}

/** A drawing's bounds about its own origin, in hexes. */
export function boxOf(name: string): Box {
  const { x, y, width, height } = (elementNamed(name) as SVGSVGElement).viewBox.baseVal;
  return { x: x / ART_UNITS, y: y / ART_UNITS, width: width / ART_UNITS, height: height / ART_UNITS };
}

/** Paints a drawing at the context's origin, one unit to a hex. */
export function paintDrawing(context: CanvasRenderingContext2D, name: string, tints: Tints): void {
  const drawing = elementNamed(name);
  context.save();
  context.scale(1 / ART_UNITS, 1 / ART_UNITS);
  context.lineJoin = context.lineCap = 'round';
  applyStyle(context, drawing.ownerDocument.documentElement, tints);
  for (const child of drawing.children) paintElement(context, child, tints);
  context.restore();
}

function paintElement(context: CanvasRenderingContext2D, element: Element, tints: Tints): void {
  context.save();
  applyStyle(context, element, tints);
  const matrix =
    element.hasAttribute('transform') &&
    (element as SVGGraphicsElement).transform.baseVal.consolidate()?.matrix;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  if (element instanceof SVGUseElement) {
    paintElement(context, elementNamed(element.href.baseVal.slice(1)), tints);
  } else if (element instanceof SVGGElement) {
    for (const child of element.children) paintElement(context, child, tints);
  } else {
    const path = pathOf(element, tints);
    context.fill(path);
    context.stroke(path);
  }
  context.restore();
}

const paths = new Map<Element | string, Path2D>();

function pathOf(element: Element, tints: Tints): Path2D {
  const shape = tints[element.getAttribute('data-shape') ?? ''];
  return remember(paths, shape ?? element, () => {
    const path = new Path2D(shape ?? element.getAttribute('d') ?? '');
    if (element instanceof SVGEllipseElement) {
      const size = numbersOf(element);
      path.ellipse(size('cx'), size('cy'), size('rx'), size('ry'), 0, 0, 2 * Math.PI);
    }
    return path;
  });
}

function applyStyle(context: CanvasRenderingContext2D, element: Element, tints: Tints): void {
  for (const { name, value } of element.attributes) {
    if (name === 'fill') context.fillStyle = paintOf(context, value, tints);
    else if (name === 'stroke') context.strokeStyle = paintOf(context, value, tints);
    else if (name === 'stroke-width') context.lineWidth = Number(value);
    else if (name === 'stroke-dasharray') context.setLineDash(value.split(' ').map(Number));
    else if (name === 'opacity') context.globalAlpha *= Number(value);
  }
}

function paintOf(context: CanvasRenderingContext2D, value: string, tints: Tints): string | CanvasGradient {
  if (value.startsWith('var(--')) return tints[value.slice(6, -1)] ?? 'transparent';
  if (!value.startsWith('url(#')) return value === 'none' ? 'transparent' : value;
  const element = elementNamed(value.slice(5, -1));
  const size = numbersOf(element);
  const gradient =
    element instanceof SVGLinearGradientElement
      ? context.createLinearGradient(size('x1'), size('y1'), size('x2'), size('y2'))
      : context.createRadialGradient(size('cx'), size('cy'), 0, size('cx'), size('cy'), size('r'));
  for (const stop of element.children)
    gradient.addColorStop(numbersOf(stop)('offset'), stop.getAttribute('stop-color') ?? '');
  return gradient;
}

function numbersOf(element: Element): (attribute: string) => number {
  return (attribute) => Number(element.getAttribute(attribute));
}
