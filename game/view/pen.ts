import { Container, Sprite, type Texture } from 'pixi.js';
import type { Rect, Size } from '../art/bitmap.ts';
import { cutOf, type Looks } from '../scene/paint.ts';
import type { Placement } from '../scene/scene.ts';
import type { Point } from '../sim/geometry.ts';
import { WHITE, type Shape, type Textures } from './textures.ts';

/**
 * Draws a picture from back to front, with the sprites of one container, which it deals out afresh each time.
 * Places are art pixels of the map, and colours are 0xRRGGBB.
 */
export class Pen {
  readonly container = new Container<Sprite>();
  readonly textures: Textures;
  /** The part of the map that is on screen. */
  sight!: Rect;
  #looks!: Looks;
  #zoom = 1;
  #used = 0;

  constructor(textures: Textures) {
    this.textures = textures;
  }

  paint(looks: Looks, sight: Rect, zoom: number, draw: () => void): void {
    const usedBefore = this.#used;
    [this.#looks, this.sight, this.#zoom, this.#used] = [looks, sight, zoom, 0];
    draw();
    for (const spare of this.container.children.slice(this.#used, usedBefore)) spare.visible = false;
  }

  put(texture: Texture, { x, y, width, height }: Rect, tint = WHITE, alpha = 1, brightens = false): void {
    const { sight, container } = this;
    const zoom = this.#zoom;
    if (alpha <= 0 || x + width < sight.x || y + height < sight.y) return;
    if (x > sight.x + sight.width || y > sight.y + sight.height) return;
    const sprite = container.children[this.#used++] ?? container.addChild(new Sprite());
    sprite.visible = true;
    sprite.texture = texture;
    // Whole canvas pixels leave no seam between neighbours.
    const [left, top] = [Math.round(sight.x * zoom), Math.round(sight.y * zoom)];
    sprite.position.set(Math.round(x * zoom) - left, Math.round(y * zoom) - top);
    sprite.scale.set((width * zoom) / texture.width, (height * zoom) / texture.height);
    // Pixi parses a tint anew each time that it is set.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.alpha = Math.min(alpha, 1);
    sprite.blendMode = brightens ? 'add' : 'normal';
  }

  /** The placement may have sunk a share of the way into the floor. */
  place({ frame, x, y, beat, alpha }: Placement, sunk = 0): void {
    const cut = cutOf(this.#looks, frame, beat);
    if (!cut) return;
    const { source, place } = cut;
    const rows = source.height - Math.floor(source.height * sunk);
    const height = (place.height * rows) / source.height;
    const rect = { x: x + place.x, y: y + place.y + (place.height - height), width: place.width, height };
    if (rows > 0) this.put(this.textures.part(source, rows), rect, WHITE, alpha);
  }

  /** A placement's outline, filled with one colour. */
  silhouette({ frame, x, y, beat }: Placement, colour: number, alpha: number): void {
    const cut = cutOf(this.#looks, frame, beat);
    if (!cut) return;
    const { source, place } = cut;
    this.put(this.textures.part(source, 0), { ...place, x: x + place.x, y: y + place.y }, colour, alpha);
  }

  shape(shape: Shape, middle: Point, colour: number, alpha: number, size?: Size): void {
    const texture = this.textures.shapes[shape];
    const { width, height } = size ?? texture;
    const rect = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
    this.put(texture, rect, colour, alpha, shape === 'glow');
  }

  box(x: number, y: number, width: number, height: number, colour: number, alpha = 1): void {
    this.put(this.textures.shapes.box, { x, y, width, height }, colour, alpha);
  }

  /** Brightens what has been drawn. */
  glow(middle: Point, radius: number, colour: number, alpha: number): void {
    this.shape('glow', middle, colour, alpha, { width: 2 * radius, height: 2 * radius });
  }
}
