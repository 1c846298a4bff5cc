import type { SpriteSheet } from '../sprite.ts';
import type { Variants } from './cell.ts';
import { FIRES, TORCHES } from './flames.ts';

/** By the `sprite` of a tile in the registry. */
const FAMILIES: Record<string, Variants> = {
  torch: TORCHES,
  fire: FIRES,
};

/** Every variant as `prop/<sprite>/<variant>`. Further frames of a flame add `/1`, `/2` and so on. */
export function propSprites(): SpriteSheet {
  const sheet: SpriteSheet = {};
  for (const [family, variants] of Object.entries(FAMILIES)) {
    Object.values(variants).forEach((art, index) => {
      const name = `prop/${family}/${index + 1}`;
      const frames = 'frames' in art ? art.frames : [art];
      frames.forEach((sprite, frame) => (sheet[frame === 0 ? name : `${name}/${frame}`] = sprite));
    });
  }
  return sheet;
}
