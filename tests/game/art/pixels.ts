import type { Sprite } from '../../../game/art/sprite.ts';

export const sizeOf = (sprite: Sprite) => `${sprite[0].length}x${sprite.length}`;

export const distinct = (sprites: Sprite[]) => new Set(sprites.map((sprite) => sprite.join())).size;
