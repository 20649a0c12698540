import { remember } from '../remember.js';
import { CREAM, INK, newCanvas } from './canvas.js';
import type { Picture } from './picture.js';

/** A label is drawn at `LABEL_PIXELS / zoom`, which keeps it one size on screen and its bitmap unscaled. */
export const LABEL_PIXELS = 32;

const FONT = '600 13px "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif';
const HEIGHT = 22;
const PADDING = 9;
const MOST_LETTERS = 32;

const labels = new Map<string, Picture>();
let ruler: CanvasRenderingContext2D | undefined;

/** A slip of parchment with a few words on it, centred on its origin and edged in `colour`. */
export function labelOf(words: string, colour = INK): Picture {
  return remember(labels, `${colour} ${words}`, () => {
    const letters = [...words];
    const text = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : words;
    ruler ??= newCanvas(1, 1);
    ruler.font = FONT;
    const half = Math.ceil(ruler.measureText(text).width / 2) + PADDING;
    const [x, y] = [-(half + 2) / LABEL_PIXELS, -(HEIGHT / 2 + 2) / LABEL_PIXELS];
    return {
      box: { x, y, width: -2 * x, height: -2 * y },
      paint(context) {
        context.scale(1 / LABEL_PIXELS, 1 / LABEL_PIXELS);
        const slip = (inset: number, drop: number, fill: string): void => {
          context.beginPath();
          context.roundRect(
            inset - half,
            inset + drop - HEIGHT / 2,
            2 * (half - inset),
            HEIGHT - 2 * inset,
            6 - inset,
          );
          context.fillStyle = fill;
          context.fill();
        };
        slip(0, 2, `${INK}50`);
        slip(0, 0, colour);
        slip(2, 0, CREAM);
        context.font = FONT;
        context.textAlign = 'center';
        context.fillStyle = INK;
        context.fillText(text, 0, 4);
      },
    };
  });
}
