import { Container, Sprite, Texture } from 'pixi.js';

/** Hands out sprites in drawing order, afresh each frame, so that nothing on screen has state of its own. */
export class SpritePool {
  readonly container = new Container<Sprite>();
  private used = 0;
  private shown = 0;

  next(texture: Texture): Sprite {
    const sprite = this.container.children[this.used++] ?? this.container.addChild(new Sprite());
    sprite.texture = texture;
    sprite.visible = true;
    return sprite;
  }

  /** Hides whatever this frame did not use. */
  finish(): void {
    for (const sprite of this.container.children.slice(this.used, this.shown)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.shown = this.used;
    this.used = 0;
  }
}
