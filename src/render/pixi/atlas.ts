import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { newCanvas } from '../art/canvas.js';
import type { Picture } from '../art/picture.js';

/** Small, since a page is copied whole whenever a picture is added to it. */
const PAGE = 512;
const GUTTER = 2;
const MOST_PAGES = 96;

interface Page {
  context: CanvasRenderingContext2D;
  source: CanvasSource;
  /** The next free place, on a shelf that is `shelf` high so far. */
  x: number;
  y: number;
  shelf: number;
  changed: boolean;
}

/** Pictures painted when first needed, at the size needed, onto a few shared textures that batch well. */
export class Atlas {
  private pages: Page[] = [];
  private readonly textures = new Map<Picture, Map<number, Texture>>();

  /** A texture of `level` pixels to a hex, whose origin is the picture's. */
  textureOf(picture: Picture, level: number): Texture {
    let levels = this.textures.get(picture);
    if (!levels) this.textures.set(picture, (levels = new Map<number, Texture>()));
    let texture = levels.get(level);
    if (!texture) levels.set(level, (texture = this.paint(picture, level)));
    return texture;
  }

  /** Sends what is newly painted to the renderer. */
  flush(): void {
    for (const page of this.pages) {
      if (page.changed) page.source.update();
      page.changed = false;
    }
  }

  /** Whether a long session has left it with far more than one frame needs. */
  get bloated(): boolean {
    return this.pages.length > MOST_PAGES;
  }

  destroy(): void {
    for (const { source } of this.pages) source.destroy();
  }

  private paint(picture: Picture, level: number): Texture {
    const { box } = picture;
    const left = Math.floor(box.x * level);
    const top = Math.floor(box.y * level);
    const width = Math.ceil((box.x + box.width) * level) - left;
    const height = Math.ceil((box.y + box.height) * level) - top;
    const page = this.roomFor(width + GUTTER, height + GUTTER);
    const frame = new Rectangle(page.x, page.y, width, height);
    page.x += width + GUTTER;
    page.shelf = Math.max(page.shelf, height + GUTTER);
    page.changed = true;

    const { context, source } = page;
    context.save();
    context.beginPath();
    context.rect(frame.x, frame.y, width, height);
    context.clip();
    context.setTransform(level, 0, 0, level, frame.x - left, frame.y - top);
    picture.paint(context);
    context.restore();
    return new Texture({ source, frame, trim: new Rectangle(left, top, width, height) });
  }

  private roomFor(width: number, height: number): Page {
    const last = this.pages.at(-1);
    if (last && last.x + width > PAGE) Object.assign(last, { x: 0, y: last.y + last.shelf, shelf: 0 });
    if (last && last.y + height <= PAGE && width <= PAGE) return last;
    const context = newCanvas(Math.max(PAGE, width), Math.max(PAGE, height));
    const page = {
      context,
      source: new CanvasSource({ resource: context.canvas }),
      x: 0,
      y: 0,
      shelf: 0,
      changed: false,
    };
    this.pages.push(page);
    return page;
  }
}
