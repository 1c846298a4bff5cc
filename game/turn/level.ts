import { collides, merge } from './overlap.ts';
import { EMPTY, pixelAt } from './image.ts';
import type { Sprite } from './sprite.ts';

/** Pixel-perfect sprites with this tag are merged, one for each layer, so that there are fewer to test. */
export const STATIC_TAG = 'sys_static';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface TurnLevelOptions {
  readonly name?: string;
  /** The camera takes this size when the level is entered. */
  readonly gridSize?: Size;
  /** Anything else that the game wants to know of the level. */
  readonly data?: Readonly<Record<string, unknown>>;
}

function withStaticsMerged(sprites: readonly Sprite[]): Sprite[] {
  const others: Sprite[] = [];
  const byLayer = new Map<number, Sprite>();
  for (const sprite of sprites) {
    const beneath = byLayer.get(sprite.layer);
    if (sprite.blocking !== 'PIXEL_PERFECT' || !sprite.tags.includes(STATIC_TAG)) others.push(sprite);
    else byLayer.set(sprite.layer, beneath ? merge(sprite, beneath) : sprite);
  }
  return [...others, ...byLayer.values()];
}

function covers(sprite: Sprite, x: number, y: number): boolean {
  const { image } = sprite;
  const column = x - sprite.x;
  const row = y - sprite.y;
  if (sprite.blocking === 'PIXEL_PERFECT') return pixelAt(image, column, row) !== EMPTY;
  return column >= 0 && row >= 0 && column < image.width && row < image.height;
}

export class TurnLevel {
  readonly name: string;
  readonly gridSize?: Size;
  readonly data: Readonly<Record<string, unknown>>;
  /** Within a layer, later ones are drawn over earlier ones. */
  sprites: Sprite[];

  constructor(sprites: readonly Sprite[] = [], options: TurnLevelOptions = {}) {
    this.name = options.name ?? 'Level';
    this.gridSize = options.gridSize;
    this.data = options.data ?? {};
    this.sprites = withStaticsMerged(sprites);
  }

  /** The first sprite of that name, which must be there. */
  named(name: string): Sprite {
    const sprite = this.sprites.find((candidate) => candidate.name === name);
    if (!sprite) throw new Error(`The level "${this.name}" has no sprite named "${name}".`);
    return sprite;
  }

  tagged(tag: string): Sprite[] {
    return this.sprites.filter((sprite) => sprite.tags.includes(tag));
  }

  remove(...unwanted: Sprite[]): void {
    this.sprites = this.sprites.filter((sprite) => !unwanted.includes(sprite));
  }

  /** The colliding sprite on the highest layer at a place; the earliest on a tie. */
  spriteAt(x: number, y: number): Sprite | null {
    let topmost: Sprite | null = null;
    for (const sprite of this.sprites) {
      if (sprite.isColliding && covers(sprite, x, y) && (!topmost || sprite.layer > topmost.layer))
        topmost = sprite;
    }
    return topmost;
  }

  /** Moves a sprite unless it would land on something, and returns all that it would land on. */
  tryMove(sprite: Sprite, dx: number, dy: number): Sprite[] {
    sprite.moveBy(dx, dy);
    const hits = this.sprites.filter((other) => collides(sprite, other));
    if (hits.length > 0) sprite.moveBy(-dx, -dy);
    return hits;
  }

  clone(): TurnLevel {
    const copy = new TurnLevel([], this);
    copy.sprites = this.sprites.map((sprite) => sprite.clone());
    return copy;
  }
}
