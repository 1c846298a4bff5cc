import { Container, Sprite, type Texture } from 'pixi.js';
import type { Rect } from '../art/bitmap.ts';
import { cutOf, type Looks } from '../scene/paint.ts';
import type { Placement } from '../scene/scene.ts';
import type { Pen } from './pen.ts';
import type { Textures } from './textures.ts';

const UNTINTED = 0xffffff;

/** The sprites of one Pixi container, dealt out afresh for each picture. */
export interface SpritePool {
  readonly container: Container;
  paint(looks: Looks, sight: Rect, zoom: number, draw: (pen: Pen) => void): void;
}

function createPen(textures: Textures, looks: Looks, sight: Rect, zoom: number, take: () => Sprite): Pen {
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
  const paintFrame = ({ frame, x, y, beat }: Placement, alpha: number, colour?: number): void => {
    const cut = cutOf(looks, frame, beat);
    if (!cut) return;
    const { source, place } = cut;
    const texture = colour === undefined ? textures.part(source) : textures.silhouette(source);
    paint(texture, x + place.x, y + place.y, colour ?? UNTINTED, alpha, place.width, place.height);
  };
  const box = textures.shape('box');

  return {
    sight,
    texture: (texture, x, y, side) => paint(texture, x, y, UNTINTED, 1, side, side),
    place: (placement) => paintFrame(placement, placement.alpha),
    sunken({ frame, x, y, beat }, share) {
      const cut = cutOf(looks, frame, beat);
      if (!cut) return;
      const { source, place } = cut;
      const rows = source.height - Math.floor(source.height * share);
      const height = (place.height * rows) / source.height;
      const top = y + place.y + place.height - height;
      if (rows > 0) paint(textures.part(source, rows), x + place.x, top, UNTINTED, 1, place.width, height);
    },
    silhouette: (placement, colour, alpha) => paintFrame(placement, alpha, colour),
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
    paint(looks, sight, zoom, draw) {
      const usedBefore = used;
      used = 0;
      draw(createPen(textures, looks, sight, zoom, take));
      for (const spare of sprites.slice(used, usedBefore)) spare.visible = false;
    },
  };
}
