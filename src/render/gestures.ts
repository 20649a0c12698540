import { sameHex } from '../hex/hex.js';
import type { Point } from '../hex/pixel.js';
import type { Camera } from './camera/camera.js';
import type { Drag, FieldListeners, Pick } from './field-view.js';
import { clamp, gapBetween } from './maths.js';

/** Pixels that a press may wander and still be a tap. */
const SLOP = { mouse: 4, finger: 10 };
const PIXELS_A_WHEEL_LINE = 32;

/** Turns pointers and the wheel into taps, hovers, drags, pans and zooms. */
export class Gestures {
  private readonly pointers = new Map<number, Point>();
  /** Where a press began, while it may still be a tap. */
  private pressed: Point | null = null;
  private drag: Drag | null = null;
  private last: Pick | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly listeners: ReadonlySet<FieldListeners>,
    private readonly pickAt: (screen: Point, shiftKey: boolean) => Pick,
  ) {
    canvas.style.touchAction = 'none';
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.release(event));
    canvas.addEventListener('pointercancel', (event) => {
      this.pointers.delete(event.pointerId);
      this.abandon();
    });
    canvas.addEventListener('pointerleave', () => this.hover(null));
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private pick(event: MouseEvent): Pick {
    return this.pickAt(this.pointOf(event), event.shiftKey);
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private press(event: PointerEvent): void {
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, this.pointOf(event));
    if (this.pointers.size > 1 || event.button !== 0) return this.abandon();
    const pick = (this.last = this.pick(event));
    for (const listener of this.listeners) this.drag ??= listener.drag?.(pick) ?? null;
    this.pressed = this.drag ? null : pick.screen;
  }

  private move(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    if (!from || this.drag) {
      const pick = this.pick(event);
      if (from) this.pointers.set(event.pointerId, pick.screen);
      if (this.last && !sameHex(this.last.hex, pick.hex)) this.drag?.move(pick);
      return this.hover(pick);
    }
    const to = this.pointOf(event);
    if (
      this.pressed &&
      gapBetween(this.pressed, to) < SLOP[event.pointerType === 'mouse' ? 'mouse' : 'finger']
    )
      return;
    this.pressed = null;
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((point) => point !== to);
    if (!other) return this.camera.drag({ x: to.x - from.x, y: to.y - from.y }, 1, to);
    const pinch = Math.max(1, gapBetween(to, other)) / Math.max(1, gapBetween(from, other));
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.camera.drag({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 }, pinch, middle);
  }

  private release(event: PointerEvent): void {
    const { drag, pressed } = this;
    this.pointers.delete(event.pointerId);
    this.drag = this.pressed = null;
    const pick = this.pick(event);
    drag?.end(pick);
    if (pressed) for (const listener of [...this.listeners]) listener.tap?.(pick);
  }

  private abandon(): void {
    this.drag?.cancel?.();
    this.drag = this.pressed = null;
  }

  private hover(pick: Pick | null): void {
    const { last } = this;
    this.last = pick;
    if (pick && last && sameHex(pick.hex, last.hex) && pick.figure === last.figure) return;
    for (const listener of this.listeners) listener.hover?.(pick);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
    // A pinch on a trackpad arrives as small turns of the wheel with the control key down.
    const doublings = clamp(-pixels / (event.ctrlKey ? 70 : 300), -0.6, 0.6);
    this.camera.zoomBy(2 ** doublings, this.pointOf(event));
  }
}
