import { boundsOf } from '../maths.js';
import type { Easel, Picture } from './picture.js';

type Piece = Parameters<Easel['put']>;

/** One picture of everything that `arrange` puts about the origin. */
export function collage(arrange: (easel: Easel) => void): Picture {
  const pieces: Piece[] = [];
  arrange({ put: (...piece) => void pieces.push(piece) });
  const { left, top, right, bottom } = boundsOf(
    pieces.flatMap((piece) => {
      const { x, y, width, height } = piece[0].box;
      const matrix = matrixOf(piece);
      return [x, x + width].flatMap((x) => [y, y + height].map((y) => matrix.transformPoint({ x, y })));
    }),
  );
  return {
    box: { x: left, y: top, width: right - left, height: bottom - top },
    paint(context) {
      for (const piece of pieces) {
        const { a, b, c, d, e, f } = matrixOf(piece);
        context.save();
        context.transform(a, b, c, d, e, f);
        context.globalAlpha = piece[6];
        piece[0].paint(context);
        context.restore();
      }
    },
  };
}

function matrixOf([, x, y, angle, along, across]: Piece): DOMMatrix {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return new DOMMatrix([cos * along, sin * along, -sin * across, cos * across, x, y]);
}
