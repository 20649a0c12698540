import { boxOf, paintDrawing, type Box, type Tints } from './sheets.js';

/** A drawing in one set of colours. */
export interface Picture {
  /** In hexes, about the drawing's origin. */
  box: Box;
  /** Lettering, which is painted at its exact size and set on whole pixels. */
  crisp?: boolean;
  /** Paints it at the context's origin, one unit to a hex. */
  paint(context: CanvasRenderingContext2D): void;
}

/** Anything that pictures can be put on. */
export interface Easel {
  /** At a point in hexes, turned clockwise by `angle`, stretched along and across itself. */
  put(
    picture: Picture,
    x: number,
    y: number,
    angle: number,
    along: number,
    across: number,
    alpha: number,
  ): void;
}

/** The drawings in one set of colours. A name always gives the same picture, so bitmaps can be kept by it. */
export class Palette {
  private readonly pictures = new Map<string, Picture>();

  constructor(private readonly tints: Tints) {}

  get(name: string): Picture {
    let picture = this.pictures.get(name);
    if (!picture) {
      picture = { box: boxOf(name), paint: (context) => paintDrawing(context, name, this.tints) };
      this.pictures.set(name, picture);
    }
    return picture;
  }
}

/** For drawings that are always the same colours. */
export const PLAIN = new Palette({});
