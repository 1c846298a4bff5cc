import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createBitmap, paste } from '../../game/art/bitmap.ts';
import { ART_CELL, cellOf, type Atlas } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import type { Registry } from '../../game/level/registry.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { paintTile } from '../../game/scene/picture.ts';
import { TILESET_COLUMNS, toTiled, type Stamp } from './core/export.ts';
import { artOf } from '../preview/art.ts';
import { LETTER_HEIGHT, write } from '../preview/font.ts';
import { openBitmap, toPng } from '../preview/raster.ts';
import { UserError } from '../files/errors.ts';
import type { LevelEntry } from '../pack/pack.ts';
import { displayPath, relativePath } from '../files/paths.ts';
import { readMap } from '../pack/read.ts';
import { writeAtomic } from '../files/write.ts';
import { contentHash } from '../files/cache.ts';
import { writeLevel } from '../../game/level/write.ts';
import { readMapDocument, TiledError } from './core/documents.ts';
import { fromTiled } from './core/import.ts';
import { readTiledMap, surroundingsOf } from './read-map.ts';
import type { TiledMap } from '../../schema/generated/tiled-map.js';

async function tilesetPicture(
  atlas: Atlas,
  registry: Registry,
  details: Scene['details'],
  stamps: Stamp[],
): Promise<Buffer> {
  const cell = cellOf(atlas);
  const zoom = Math.floor(cell / ART_CELL);
  const sheet = createBitmap(TILESET_COLUMNS * cell, Math.ceil(stamps.length / TILESET_COLUMNS) * cell);
  stamps.forEach(({ tile, digits }, index) => {
    const picture = paintTile(atlas, registry, tile, digits, details);
    const writeNumber = (dx: number, dy: number, colour: number): void =>
      write(picture, String(digits), (1 + dx) * zoom, cell - (LETTER_HEIGHT + 1 - dy) * zoom, zoom, colour);
    if (tile.digits === 'pair' && digits > 0) {
      for (const step of [-1, 1]) {
        writeNumber(step, 0, PALETTE.k);
        writeNumber(0, step, PALETTE.k);
      }
      writeNumber(0, 0, PALETTE.w);
    }
    paste(sheet, (index % TILESET_COLUMNS) * cell, Math.floor(index / TILESET_COLUMNS) * cell, picture);
  });
  return toPng((await openBitmap(sheet)).removeAlpha());
}

/** Whether a `.tmj` has work done in Tiled that would be lost if the text of an export replaced it. */
async function holdsOwnWork(path: string, exported: string, registry: Registry): Promise<boolean> {
  const outside = await surroundingsOf(path);
  // The notes count too: they tell of layers that an import leaves out.
  const contentOf = (map: TiledMap): string => {
    const { level, sidecar, notes } = fromTiled(map, registry, outside);
    return JSON.stringify([writeLevel(level), sidecar, notes]);
  };
  try {
    const old = readTiledMap(path);
    return old.tiledversion !== undefined && contentOf(old) !== contentOf(readMapDocument(exported));
  } catch (error) {
    if (error instanceof TiledError) return true;
    throw error;
  }
}

/** Writes `<id>.tmj` and its tileset's picture. */
export async function exportLevel(entry: LevelEntry, out: string, force = false): Promise<void> {
  const { map } = readMap(entry);
  if (!map.readable || !map.certain) {
    throw new UserError(
      `${entry.file} cannot be read with certainty, and is not exported. Run wayout lint on it.`,
      1,
    );
  }
  const { registry } = entry.pack;
  const image = `${entry.slug}.tileset.png`;
  const source = {
    path: relativePath(resolve(out), entry.path),
    hash: contentHash(readFileSync(entry.path)),
  };
  const { atlas } = await artOf(entry.pack);
  const { text, stamps } = toTiled(map.level, entry.details, { image, cell: cellOf(atlas) }, source);
  const path = join(out, `${entry.slug}.tmj`);
  if (!force && existsSync(path) && (await holdsOwnWork(path, text, registry))) {
    throw new UserError(
      `${displayPath(path)} was saved in Tiled, and differs from ${entry.file}. Import it, or add --force to replace it.`,
      1,
    );
  }
  writeAtomic(join(out, image), await tilesetPicture(atlas, registry, entry.details, stamps));
  writeAtomic(path, text);
}
