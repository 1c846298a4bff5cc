import type { SpriteSheet } from '../sprite.ts';
import { BOOKSHELVES } from './bookshelves.ts';
import type { Variants } from './cell.ts';
import { CHAIRS } from './chairs.ts';
import { CHESTS } from './chests.ts';
import { CLUTTER } from './clutter.ts';
import { CRATES } from './crates.ts';
import { DECORATIONS } from './decorations.ts';
import { DOORS } from './doors.ts';
import { FIRES, TORCHES } from './flames.ts';
import { RUBBLE } from './rubble.ts';
import { TABLES } from './tables.ts';
import { TRAPDOORS } from './trapdoors.ts';

/** By the `sprite` of a tile in the registry. */
const FAMILIES: Record<string, Variants> = {
  torch: TORCHES,
  chair: CHAIRS,
  decoration: DECORATIONS,
  clutter: CLUTTER,
  trapdoor: TRAPDOORS,
  fire: FIRES,
  table: TABLES,
  bookshelf: BOOKSHELVES,
  crate: CRATES,
  rubble: RUBBLE,
  door: DOORS,
  chest: CHESTS,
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
