import { pixelAt, type Image } from './image.ts';
import { NO_TRANSFORM, transformImage, type Transform } from './transform.ts';

/** From the least strict to the most. */
export const BLOCKINGS = ['NOT_BLOCKED', 'BOUNDING_BOX', 'PIXEL_PERFECT'] as const;

export type Blocking = (typeof BLOCKINGS)[number];

/** Drawn and collides; drawn only; collides only; neither. */
export type Interaction = 'TANGIBLE' | 'INTANGIBLE' | 'INVISIBLE' | 'REMOVED';

export interface SpriteOptions {
  readonly name?: string;
  readonly x?: number;
  readonly y?: number;
  readonly layer?: number;
  readonly transform?: Partial<Transform>;
  readonly blocking?: Blocking;
  readonly interaction?: Interaction;
  readonly tags?: readonly string[];
}

export class Sprite {
  /** Before any transform. */
  readonly pixels: Image;
  name: string;
  /** The top-left corner of the transformed image. */
  x: number;
  y: number;
  layer: number;
  blocking: Blocking;
  interaction: Interaction;
  tags: readonly string[];
  #transform = NO_TRANSFORM;
  #image: Image;

  constructor(pixels: Image, options: SpriteOptions = {}) {
    this.pixels = pixels;
    this.name = options.name ?? '';
    this.x = options.x ?? 0;
    this.y = options.y ?? 0;
    this.layer = options.layer ?? 0;
    this.blocking = options.blocking ?? 'PIXEL_PERFECT';
    this.interaction = options.interaction ?? 'TANGIBLE';
    this.tags = options.tags ?? [];
    this.#image = pixels;
    if (options.transform) this.setTransform(options.transform);
  }

  /** What is drawn and what collides: the pixels, transformed. */
  get image(): Image {
    return this.#image;
  }

  get transform(): Transform {
    return this.#transform;
  }

  get isDrawn(): boolean {
    return this.interaction === 'TANGIBLE' || this.interaction === 'INTANGIBLE';
  }

  get isColliding(): boolean {
    return this.interaction === 'TANGIBLE' || this.interaction === 'INVISIBLE';
  }

  /** Changes the parts given. One that is not allowed throws, and leaves the sprite as it was. */
  setTransform(changes: Partial<Transform>): void {
    const transform = { ...this.#transform, ...changes };
    this.#image = transformImage(this.pixels, transform);
    this.#transform = transform;
  }

  /** Its pixel at a place in the level. */
  colourAt(x: number, y: number): number {
    return pixelAt(this.#image, x - this.x, y - this.y);
  }

  moveBy(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  clone(): Sprite {
    return new Sprite(this.pixels, this);
  }
}
