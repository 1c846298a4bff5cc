import { Container, Sprite, type Texture } from 'pixi.js';
import type { Pen } from './pen.ts';
import type { Rect } from './space.ts';
import type { Textures } from './textures.ts';

const UNTINTED = 0xffffff;

/** The sprites of one Pixi container, dealt out afresh for each picture. */
export interface SpritePool {
  readonly container: Container;
  paint(sight: Rect, zoom: number, draw: (pen: Pen) => void): void;
}

function createPen(textures: Textures, sight: Rect, zoom: number, take: () => Sprite): Pen {
  const left = Math.round(sight.x * zoom);
  const top = Math.round(sight.y * zoom);
  const put = (
    texture: Texture,
    x: number,
    y: number,
    tint: number,
    alpha: number,
    width = texture.width,
    height = texture.height,
  ): Sprite | undefined => {
    if (alpha <= 0 || x + width < sight.x || y + height < sight.y) return undefined;
    if (x > sight.x + sight.width || y > sight.y + sight.height) return undefined;
    const sprite = take();
    sprite.texture = texture;
    // Whole canvas pixels leave no seam between neighbours.
    sprite.position.set(Math.round(x * zoom) - left, Math.round(y * zoom) - top);
    sprite.scale.set((width * zoom) / texture.width, (height * zoom) / texture.height);
    // Pixi parses a tint anew each time that it is set.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.alpha = Math.min(alpha, 1);
    return sprite;
  };
  const paint = (...args: Parameters<typeof put>): void => {
    const sprite = put(...args);
    if (sprite) sprite.blendMode = 'normal';
  };
  const box = textures.shape('box');

  return {
    sight,
    texture: (texture, x, y) => paint(texture, x, y, UNTINTED, 1),
    place: ({ frame, x, y, alpha }) => paint(textures.frame(frame), x, y, UNTINTED, alpha),
    sunken({ frame, x, y }, share) {
      const { height } = textures.frame(frame);
      const depth = Math.floor(height * share);
      if (depth < height) paint(textures.frame(frame, height - depth), x, y + depth, UNTINTED, 1);
    },
    silhouette: ({ frame, x, y }, colour, alpha) => paint(textures.silhouette(frame), x, y, colour, alpha),
    shape(shape, { x, y }, colour, alpha, size) {
      const texture = textures.shape(shape);
      const { width, height } = size ?? texture;
      paint(texture, x - width / 2, y - height / 2, colour, alpha, width, height);
    },
    box: (x, y, width, height, colour, alpha = 1) => paint(box, x, y, colour, alpha, width, height),
    glow({ x, y }, radius, colour, alpha) {
      const sprite = put(
        textures.shape('glow'),
        x - radius,
        y - radius,
        colour,
        alpha,
        2 * radius,
        2 * radius,
      );
      if (sprite) sprite.blendMode = 'add';
    },
  };
}

export function createSpritePool(textures: Textures): SpritePool {
  const container = new Container<Sprite>();
  const sprites = container.children;
  let used = 0;
  const take = (): Sprite => {
    const sprite = sprites[used++] ?? container.addChild(new Sprite());
    sprite.visible = true;
    return sprite;
  };
  return {
    container,
    paint(sight, zoom, draw) {
      const usedBefore = used;
      used = 0;
      draw(createPen(textures, sight, zoom, take));
      for (const spare of sprites.slice(used, usedBefore)) spare.visible = false;
    },
  };
}
