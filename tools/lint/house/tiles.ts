// The tiles that a house rule names: by role, by name or by glyph.
import type { Cell, Level } from '../../../game/level/level.ts';
import type { Registry, Tile } from '../../../game/level/registry.ts';
import { listed, quoted } from '../../../game/level/words.ts';
import type { TileChoice } from '../../../schema/generated/config.js';

export function wordsFor({ glyph, role, name, on }: Tile): string[] {
  return [role, name, glyph, ...(on ? [on] : [])];
}

function tilesNamed(registry: Registry, choice: TileChoice): Tile[] {
  const words = [choice].flat();
  return [...registry.byGlyph.values()].filter((tile) => wordsFor(tile).some((word) => words.includes(word)));
}

/** In reading order. */
export function cellsNamed({ registry, tiles }: Level, choice: TileChoice): Cell[] {
  const isNamed = new Uint8Array(registry.tiles.length);
  for (const { index } of tilesNamed(registry, choice)) isNamed[index] = 1;
  const cells: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (isNamed[tiles[cell]]) cells.push(cell);
  return cells;
}

/** `chaser or "^"`. */
export function choiceInWords(choice: TileChoice): string {
  const words = [choice].flat().map((word) => (/^\p{L}[\p{L} -]+$/u.test(word) ? word : quoted(word)));
  return listed(words, 'or');
}
