import { remember } from '../remember.js';
import { liveryOf, SHIELD_PATH } from '../sides.js';
import { CREAM, fillPath, INK, newCanvas, strokePath } from './canvas.js';
import type { Picture } from './picture.js';

/** A label is drawn at `LABEL_PIXELS / zoom`, which keeps it one size on screen. */
export const LABEL_PIXELS = 32;

export function letteringOf(pixels: number): string {
  return `700 ${pixels}px "Source Sans 3 Variable", system-ui, sans-serif`;
}

export const LABEL_FONT = letteringOf(16);
const HEIGHT = 24;
const HALO = 4;
const SHIELD_ROOM = 18;
const MOST_LETTERS = 32;

const labels = new Map<string, Picture>();
let ruler: CanvasRenderingContext2D | undefined;

/** A few words inked round so that they read on any ground, centred on their origin, after a side's shield. */
export function labelOf(words: string, side?: number): Picture {
  return remember(labels, `${side} ${words}`, () => {
    const letters = [...words];
    const text = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : words;
    ruler ??= newCanvas(1, 1);
    ruler.font = LABEL_FONT;
    const indent = side === undefined ? 0 : SHIELD_ROOM;
    const half = Math.ceil((ruler.measureText(text).width + indent) / 2);
    const [x, y] = [-(half + HALO) / LABEL_PIXELS, -HEIGHT / 2 / LABEL_PIXELS];
    return {
      box: { x, y, width: -2 * x, height: -2 * y },
      crisp: true,
      paint(context) {
        context.scale(1 / LABEL_PIXELS, 1 / LABEL_PIXELS);
        context.font = LABEL_FONT;
        context.lineJoin = 'round';
        context.lineWidth = HALO;
        context.strokeStyle = INK;
        context.strokeText(text, indent - half, 5);
        context.fillStyle = CREAM;
        context.fillText(text, indent - half, 5);
        if (side === undefined) return;
        context.translate(6 - half, 0);
        paintShield(context, side);
      },
    };
  });
}

function paintShield(context: CanvasRenderingContext2D, side: number): void {
  const { colour, ink, emblem } = liveryOf(side);
  const shield = new Path2D(SHIELD_PATH);
  context.scale(0.62, 0.62);
  strokePath(context, shield, INK, 5);
  fillPath(context, shield, colour);
  context.transform(0.8, 0, 0, 0.8, 0, -1);
  fillPath(context, new Path2D(emblem.path), ink);
}
