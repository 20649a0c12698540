/** The marks of play that cover hexes. */
import { FACINGS, neighbour } from '../../hex/facing.js';
import type { Hex } from '../../hex/hex.js';
import { toPixel, type Point } from '../../hex/pixel.js';
import { CREAM, fillPath, INK, strokePath } from '../art/canvas.js';
import { letteringOf } from '../art/label.js';
import type { Overlay } from '../field-view.js';
import { holds, isOneInSeven, widened } from '../maths.js';
import { outline, polygonPath } from '../outline.js';
import { remember } from '../remember.js';
import type { Scene } from '../scene.js';

type Reach = NonNullable<Overlay['reach']>;

/** Darker as well as redder, so that the order survives colour blindness. */
const RISKS = [
  { above: 0, upTo: 0.1, colour: '#ffc83d58' },
  { above: 0.1, upTo: 0.3, colour: '#f0701e68' },
  { above: 0.3, upTo: 1, colour: '#a81c2c90' },
] as const;
const RISK_FIGURES_ZOOM = 22;
const OUT_OF_REACH = '#18221038';

const charts = new WeakMap<
  Reach,
  { whole: Path2D; risky: Path2D[]; figures: { at: Point; text: string }[] }
>();

function pathRound(places: Reach): Path2D {
  return polygonPath(outline(places.map(({ hex }) => hex)));
}

/** Where many hexes share a risk, one in seven says so. */
function riskFigures(reach: Reach): { at: Point; text: string }[] {
  const risky = reach.flatMap(({ hex, risk }) =>
    risk ? { hex, text: `${Math.max(1, Math.round(risk * 100))}%` } : [],
  );
  const keyOf = ({ q, r }: Hex, text: string): string => `${q} ${r} ${text}`;
  const spokesmen = new Set(
    risky.filter(({ hex }) => isOneInSeven(hex)).map(({ hex, text }) => keyOf(hex, text)),
  );
  return risky
    .filter(({ hex, text }) => !FACINGS.some((facing) => spokesmen.has(keyOf(neighbour(hex, facing), text))))
    .map(({ hex, text }) => ({ at: toPixel(hex), text }));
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
  const { whole, risky, figures } = remember(charts, reach, () => ({
    whole: pathRound(reach),
    risky: RISKS.map(({ above, upTo }) =>
      pathRound(reach.filter(({ risk = 0 }) => risk > above && risk <= upTo)),
    ),
    figures: riskFigures(reach),
  }));
  const beyond = new Path2D(whole);
  beyond.rect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  context.fillStyle = OUT_OF_REACH;
  context.fill(beyond, 'evenodd');
  fillPath(context, whole, `${CREAM}1c`);
  risky.forEach((path, band) => fillPath(context, path, RISKS[band]?.colour ?? ''));
  strokeInked(context, whole, CREAM, 1.5, zoom);
  if (zoom < RISK_FIGURES_ZOOM) return;

  const near = widened(view, 1);
  context.save();
  context.scale(1 / zoom, 1 / zoom);
  context.font = letteringOf(13);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = CREAM;
  context.strokeStyle = INK;
  context.lineWidth = 3;
  for (const { at, text } of figures.filter(({ at }) => holds(near, at))) {
    context.strokeText(text, at.x * zoom, at.y * zoom);
    context.fillText(text, at.x * zoom, at.y * zoom);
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
