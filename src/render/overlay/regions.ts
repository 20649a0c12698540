/** The marks of play that cover hexes. */
import type { Hex } from '../../hex/hex.js';
import { toPixel } from '../../hex/pixel.js';
import { CREAM, fillPath, INK, strokePath } from '../art/canvas.js';
import type { Overlay } from '../field-view.js';
import { holds, widened } from '../maths.js';
import { outline, polygonPath } from '../outline.js';
import { remember } from '../remember.js';
import type { Scene } from '../scene.js';

type Reach = NonNullable<Overlay['reach']>;

/** Darker as well as redder, so that the order survives colour blindness. */
const RISKS = [
  { above: 0, upTo: 0.1, colour: '#ffc83d90' },
  { above: 0.1, upTo: 0.3, colour: '#f07f1e98' },
  { above: 0.3, upTo: 1, colour: '#a81c2ca0' },
] as const;
const RISK_FIGURES_ZOOM = 26;

const reachPaths = new WeakMap<Reach, { whole: Path2D; risky: Path2D[] }>();

function pathRound(places: Reach): Path2D {
  return polygonPath(outline(places.map(({ hex }) => hex)));
}

/** A light line with a dark edge, which shows on any ground. */
export function strokeInked(
  context: CanvasRenderingContext2D,
  path: Path2D,
  colour: string,
  pixels: number,
  zoom: number,
): void {
  strokePath(context, path, `${INK}90`, (pixels + 2) / zoom);
  strokePath(context, path, colour, pixels / zoom);
}

export function paintReach(context: CanvasRenderingContext2D, { view, zoom }: Scene, reach: Reach): void {
  const { whole, risky } = remember(reachPaths, reach, () => ({
    whole: pathRound(reach),
    risky: RISKS.map(({ above, upTo }) =>
      pathRound(reach.filter(({ risk = 0 }) => risk > above && risk <= upTo)),
    ),
  }));
  fillPath(context, whole, `${CREAM}48`);
  risky.forEach((path, band) => fillPath(context, path, RISKS[band]?.colour ?? ''));
  strokeInked(context, whole, CREAM, 1.5, zoom);
  if (zoom < RISK_FIGURES_ZOOM) return;

  const near = widened(view, 1);
  context.save();
  context.scale(1 / zoom, 1 / zoom);
  context.font = `600 ${Math.min(14, zoom * 0.36)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { hex, risk } of reach) {
    const centre = risk ? toPixel(hex) : null;
    if (!risk || !centre || !holds(near, centre)) continue;
    context.fillStyle = risk > RISKS[2].above ? CREAM : INK;
    context.fillText(`${Math.max(1, Math.round(risk * 100))}%`, centre.x * zoom, centre.y * zoom);
  }
  context.restore();
}

export function paintHexes(
  context: CanvasRenderingContext2D,
  { zoom }: Scene,
  hexes: readonly Hex[],
  pixels: number,
): void {
  const path = polygonPath(outline(hexes));
  fillPath(context, path, `${CREAM}38`);
  strokeInked(context, path, '#ffffff', pixels, zoom);
}
