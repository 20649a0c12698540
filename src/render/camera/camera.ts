import type { FigureId } from '../../engine/state.js';
import type { Hex } from '../../hex/hex.js';
import { toPixel, type Point } from '../../hex/pixel.js';
import type { FieldCamera } from '../field-view.js';
import { boundsOf, clamp, widened, type Bounds } from '../maths.js';
import { Lens, type Shot } from './lens.js';

/** The closest that it follows, in CSS pixels to a hex; a large screen is filled by so many hexes instead. */
const CLOSEST = { zoom: 66, hexes: 10 };
/** CSS pixels to a hex. */
const FOCUS_ZOOM = 30;
const REVEAL_MARGIN = 48;
/** A move that was asked for should feel prompt; following should not be noticed. */
const ASKED_HASTE = 4.5;

/** How close a cut goes, as a share of the closest that would do. */
const SPARE = 0.8;

function roomier(bounds: Bounds): Bounds {
  return widened(
    bounds,
    ((1 - SPARE) / 2) * Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top),
  );
}

/** How long a frame counts for: the camera keeps up with a battle played fast, and jumps with one that is scrubbed. */
export function followingSeconds(seconds: number, beats: number): number {
  return Math.max(seconds, 0.6 * beats);
}

export interface CameraCrew {
  /** Where a figure is in the moment on screen. */
  placeOf(figure: FigureId): Point | undefined;
  /** The camera needs another frame. */
  wake(): void;
  following(following: boolean): void;
}

/** Follows the action until it is told to look elsewhere. */
export class Camera implements FieldCamera {
  readonly lens = new Lens();
  following = true;
  /** The figures being followed; none for the whole action. */
  stars: readonly FigureId[] = [];
  /** Worked out on the next frame, when the size of the screen is known. */
  private goal: () => Shot = () => this.lens.shot;
  private opening = true;

  constructor(private readonly crew: CameraCrew) {}

  /** Starts on a new field, with a cut rather than a glide. */
  open(): void {
    this.opening = true;
    this.follow();
  }

  follow(...figures: FigureId[]): void {
    this.stars = figures;
    this.setFollowing(true);
  }

  keepAbove(pixels: number): void {
    this.lens.covered = pixels;
    this.crew.wake();
  }

  frameAll(): void {
    this.aim(() => this.lens.wholeField());
  }

  frame(hexes: readonly Hex[]): void {
    const bounds = widened(boundsOf(hexes.map((hex) => toPixel(hex))), 1);
    if (hexes.length > 0) this.aim(() => this.lens.framing(bounds, this.closest));
  }

  focusOn(target: FigureId | Hex): void {
    const point = typeof target === 'number' ? this.crew.placeOf(target) : toPixel(target);
    const zoom = Math.max(this.lens.shot.zoom, FOCUS_ZOOM);
    if (point) this.aim(() => ({ x: point.x, y: point.y, zoom }));
  }

  reveal(hex: Hex): void {
    const { x, y } = toPixel(hex);
    const shot = this.intended();
    const beyond = (hexes: number, pixels: number): number => {
      const room = Math.max(0, pixels / 2 - REVEAL_MARGIN);
      return hexes * shot.zoom - clamp(hexes * shot.zoom, -room, room);
    };
    this.panBy(beyond(x - shot.x, this.lens.width), beyond(y - shot.y, this.lens.height));
  }

  panBy(x: number, y: number): void {
    const shot = this.lens.panned(this.intended(), x, y);
    this.aim(() => shot);
  }

  zoomBy(factor: number, about: Point = { x: this.lens.width / 2, y: this.lens.height / 2 }): void {
    const shot = this.lens.zoomed(this.intended(), factor, about);
    this.aim(() => shot);
  }

  /** Moves with a hand that holds the map: at once, by so many pixels and zoomed about a point. */
  drag(by: Point, factor: number, about: Point): void {
    const { lens } = this;
    const shot = lens.zoomed(lens.panned(lens.shot, -by.x, -by.y), factor, about);
    lens.cut(shot);
    this.aim(() => shot);
  }

  toScreen(hex: Hex): Point {
    return this.lens.toScreen(toPixel(hex));
  }

  /** Moves on by a frame. True if it has further to go. */
  advance(action: () => Bounds | null, seconds: number, reducedMotion: boolean): boolean {
    const { lens } = this;
    const bounds = this.following ? action() : null;
    const goal = bounds
      ? lens.framing(bounds, this.closest)
      : this.following
        ? lens.wholeField()
        : this.goal();
    if (!this.opening && !reducedMotion) return lens.glide(goal, seconds, this.following ? 1 : ASKED_HASTE);
    if (this.opening || !bounds || !this.shows(bounds, goal)) {
      // With some room to spare, so that the next cut is not needed at once.
      lens.cut(reducedMotion && bounds ? lens.framing(roomier(bounds), SPARE * this.closest) : goal);
    }
    this.opening = false;
    return false;
  }

  private get closest(): number {
    return Math.max(CLOSEST.zoom, Math.min(this.lens.width, this.lens.height) / CLOSEST.hexes);
  }

  private shows({ left, top, right, bottom }: Bounds, ideal: Shot): boolean {
    const { clear: view, shot } = this.lens;
    const inView = left >= view.left && top >= view.top && right <= view.right && bottom <= view.bottom;
    return inView && shot.zoom > ideal.zoom / 2.5;
  }

  /** Repeated keys add up, even while the last one's glide is unfinished. */
  private intended(): Shot {
    return this.following ? this.lens.shot : this.goal();
  }

  private aim(goal: () => Shot): void {
    this.goal = goal;
    this.setFollowing(false);
  }

  private setFollowing(following: boolean): void {
    const changed = following !== this.following;
    this.following = following;
    if (changed) this.crew.following(following);
    this.crew.wake();
  }
}
