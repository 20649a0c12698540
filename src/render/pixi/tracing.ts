import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { newCanvas } from '../art/canvas.js';
import type { Overlay } from '../field-view.js';
import { paintOrders, paintPath } from '../overlay/arrows.js';
import { paintHexes, paintReach } from '../overlay/regions.js';
import type { Scene } from '../scene.js';

/** A sheet of tracing paper over the ground, for regions and arrows, whose lines keep their width at any zoom. */
export class Tracing {
  readonly sprite = new Sprite();
  private context = newCanvas(1, 1);

  draw(scene: Scene, overlays: readonly Overlay[], resolution: number): void {
    this.sprite.visible = overlays.some(
      ({ reach, path, orders, cursor, brush }) =>
        reach?.length || orders?.length || brush?.length || path || cursor,
    );
    if (!this.sprite.visible) return;
    const { left, top, right, bottom } = scene.view;
    const scale = scene.zoom * resolution;
    this.resize(Math.round((right - left) * scale), Math.round((bottom - top) * scale));
    const { context } = this;
    context.reset();
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    context.lineJoin = context.lineCap = 'round';
    for (const { reach } of overlays) if (reach) paintReach(context, scene, reach);
    for (const { orders, path, brush, cursor } of overlays) {
      if (orders) paintOrders(context, scene, orders);
      if (path) paintPath(context, scene, path);
      if (brush) paintHexes(context, scene, brush, 1.5);
      if (cursor) paintHexes(context, scene, [cursor], 3);
    }
    this.sprite.texture.source.update();
  }

  private resize(width: number, height: number): void {
    const { canvas } = this.context;
    if (canvas.width === width && canvas.height === height) return;
    const old = this.sprite.texture;
    this.context = newCanvas(width, height);
    this.sprite.texture = new Texture({ source: new CanvasSource({ resource: this.context.canvas }) });
    old.destroy(true);
  }
}
