import type { Point } from '../../hex/pixel.js';
import { between, clamp, mix, type Bounds } from '../maths.js';

/** The middle of a view, in hexes, and its CSS pixels to a hex. */
export interface Shot extends Point {
  zoom: number;
}

const CLOSEST = 150;
/** Pixels kept clear round whatever is framed. */
const MARGIN = 56;
const FIELD_MARGIN = 26;
/** The share of the screen's height that is framed in, however tall a card is. */
const LEAST_CLEAR = 0.4;
const GLIDE_SECONDS = 0.3;
/** The fastest that the view widens. Any faster is a lurch. */
const DOUBLINGS_A_SECOND = 1.6;

/** Where the field is seen from, and the glide from one shot to the next. */
export class Lens {
  width = 1;
  height = 1;
  /** Pixels at the foot of the screen that lie under a card. */
  covered = 0;
  field: Bounds = { left: 0, top: 0, right: 1, bottom: 1 };
  shot: Shot = { x: 0, y: 0, zoom: 1 };
  /** Trails the goal, as `shot` trails it, which eases a glide at both ends. */
  private lead: Shot = this.shot;

  get view(): Bounds {
    const { x, y, zoom } = this.shot;
    const across = this.width / 2 / zoom;
    const down = this.height / 2 / zoom;
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  /** The part of the view above any card. */
  get clear(): Bounds {
    const { view } = this;
    return { ...view, bottom: view.top + this.clearHeight / this.shot.zoom };
  }

  toScreen(point: Point): Point {
    const { x, y, zoom } = this.shot;
    return { x: (point.x - x) * zoom + this.width / 2, y: (point.y - y) * zoom + this.height / 2 };
  }

  toField(screen: Point): Point {
    const { x, y, zoom } = this.shot;
    return { x: x + (screen.x - this.width / 2) / zoom, y: y + (screen.y - this.height / 2) / zoom };
  }

  wholeField(): Shot {
    return this.fit(this.field, CLOSEST, FIELD_MARGIN, this.height);
  }

  /** A shot of `bounds` that shows as little beyond the field's edge as it can. */
  framing(bounds: Bounds, closest: number): Shot {
    const { width, height, clearHeight } = this;
    const { x, y, zoom } = this.fit(bounds, closest, Math.min(MARGIN, width / 10, height / 10), clearHeight);
    const inside = (middle: number, low: number, high: number, pixels: number): number => {
      const half = (pixels / 2 - MARGIN) / zoom;
      return high - low < 2 * half ? (low + high) / 2 : clamp(middle, low + half, high - half);
    };
    const { left, top, right, bottom } = this.field;
    const lift = (height - clearHeight) / 2 / zoom;
    return { x: inside(x, left, right, width), y: inside(y, top, bottom, clearHeight) + lift, zoom };
  }

  /** The shot zoomed about a point on the screen, which stays over the same ground. */
  zoomed(shot: Shot, factor: number, about: Point): Shot {
    const zoom = clamp(shot.zoom * factor, Math.min(shot.zoom, this.wholeField().zoom * 0.8), CLOSEST);
    const shift = 1 / shot.zoom - 1 / zoom;
    return this.panned(
      { ...shot, zoom },
      (about.x - this.width / 2) * shift * zoom,
      (about.y - this.height / 2) * shift * zoom,
    );
  }

  /** The shot moved by so many pixels, but never off the field. */
  panned({ x, y, zoom }: Shot, right: number, down: number): Shot {
    const { field } = this;
    return {
      x: clamp(x + right / zoom, field.left, field.right),
      y: clamp(y + down / zoom, field.top, field.bottom),
      zoom,
    };
  }

  cut(shot: Shot): void {
    this.shot = this.lead = shot;
  }

  /** Moves toward `goal` for so many seconds, `haste` times as fast as usual. False once it is there. */
  glide(goal: Shot, seconds: number, haste: number): boolean {
    const pixelsOff = Math.hypot(goal.x - this.shot.x, goal.y - this.shot.y) * goal.zoom;
    if (pixelsOff < 0.5 && Math.abs(goal.zoom / this.shot.zoom - 1) < 0.002) return false;
    const share = 1 - Math.exp((-seconds * haste) / GLIDE_SECONDS);
    const widening = Math.max(0, this.lead.zoom / goal.zoom - 1);
    const unhurried = (2 ** (DOUBLINGS_A_SECOND * seconds * haste) - 1) / widening;
    this.lead = blended(this.lead, goal, unhurried < share ? unhurried : share);
    this.shot = blended(this.shot, this.lead, share);
    return true;
  }

  private get clearHeight(): number {
    return Math.max(this.height - this.covered, LEAST_CLEAR * this.height);
  }

  private fit({ left, top, right, bottom }: Bounds, closest: number, margin: number, height: number): Shot {
    const room = (pixels: number): number => Math.max(pixels / 2, pixels - 2 * margin);
    const zoom = Math.min(closest, room(this.width) / (right - left), room(height) / (bottom - top));
    return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
  }
}

/** Mixing the view's width, not the zoom, keeps in sight whatever both shots show. */
function blended(from: Shot, to: Shot, share: number): Shot {
  return { ...between(from, to, share), zoom: 1 / mix(1 / from.zoom, 1 / to.zoom, share) };
}
