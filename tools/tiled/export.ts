// Writes a level as a Tiled map, with a tileset of all that can be painted.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createBitmap, paste } from '../../game/art/bitmap.ts';
import { ART_CELL, cellOf, type Atlas } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import type { LevelDetails } from '../../game/level/details.ts';
import type { Level } from '../../game/level/level.ts';
import type { Registry, Tile } from '../../game/level/registry.ts';
import { writeLevel } from '../../game/level/write.ts';
import { paintTile } from '../../game/scene/picture.ts';
import type { TiledMap } from '../../schema/generated/tiled-map.js';
import { digitsOf, type Brush } from '../edit/paint.ts';
import { contentHash } from '../files/cache.ts';
import { UserError } from '../files/errors.ts';
import { displayPath, relativePath } from '../files/paths.ts';
import { writeAtomic } from '../files/write.ts';
import type { LevelEntry } from '../pack/pack.ts';
import { readMap } from '../pack/read.ts';
import { artOf } from '../preview/art.ts';
import { LETTER_HEIGHT, write } from '../preview/font.ts';
import { openBitmap, toPng } from '../preview/raster.ts';
import { linkedFrom, readMapDocument, textOf, TiledError } from './documents.ts';
import { loadDecoder } from './layers.ts';
import { fromTiled } from './level.ts';
import { propertiesOfDetails, TOKEN_PROPERTY, type Source } from './properties.ts';

const TILESET_COLUMNS = 16;

/** All that an author may want to paint, in the same order for every map, then any odd token that this map has. */
function brushesOf({ registry, tiles, digits }: Level): { brushes: Brush[]; data: number[] } {
  const brushes: Brush[] = [];
  const numbers = registry.tiles.map((): number[] => []);
  const numberOf = (tile: Tile, typed: number): number =>
    (numbers[tile.index][typed] ??= brushes.push({ tile, digits: typed }));
  for (const tile of registry.tiles) for (const typed of digitsOf(tile)) numberOf(tile, typed);
  return { brushes, data: Array.from(tiles, (index, cell) => numberOf(registry.tiles[index], digits[cell])) };
}

/** The tileset's picture: its file's name, and its pixels to a cell. */
interface Sheet {
  readonly image: string;
  readonly cell: number;
}

function tilesetOf(brushes: readonly Brush[], { image, cell }: Sheet): object {
  return {
    firstgid: 1,
    name: 'wayout',
    image,
    imagewidth: TILESET_COLUMNS * cell,
    imageheight: Math.ceil(brushes.length / TILESET_COLUMNS) * cell,
    tilewidth: cell,
    tileheight: cell,
    tilecount: brushes.length,
    columns: TILESET_COLUMNS,
    margin: 0,
    spacing: 0,
    tiles: brushes.map(({ tile, digits }, id) => ({
      id,
      type: tile.name,
      properties: [{ name: TOKEN_PROPERTY, type: 'string', value: tile.glyph + (digits || '') }],
    })),
  };
}

/** The text of a `.tmj`, and the tiles that its tileset's picture must show. */
export function toTiled(
  level: Level,
  details: LevelDetails,
  sheet: Sheet,
  source?: Source,
): { text: string; brushes: Brush[] } {
  const { width, height } = level;
  const { brushes, data } = brushesOf(level);
  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: sheet.cell,
    tileheight: sheet.cell,
    nextlayerid: 2,
    nextobjectid: 1,
    properties: propertiesOfDetails(details, source),
    tilesets: [tilesetOf(brushes, sheet)],
    layers: [
      { id: 1, name: 'Level', type: 'tilelayer', visible: true, opacity: 1, x: 0, y: 0, width, height, data },
    ],
  };
  return { text: `${JSON.stringify(map)}\n`, brushes };
}

async function tilesetPicture(
  atlas: Atlas,
  { pack, details }: LevelEntry,
  brushes: Brush[],
): Promise<Buffer> {
  const cell = cellOf(atlas);
  const zoom = Math.floor(cell / ART_CELL);
  const sheet = createBitmap(TILESET_COLUMNS * cell, Math.ceil(brushes.length / TILESET_COLUMNS) * cell);
  brushes.forEach(({ tile, digits }, index) => {
    const picture = paintTile(atlas, pack.registry, tile, digits, details);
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
  await loadDecoder();
  // The notes count too: they tell of layers that an import leaves out.
  const contentOf = (map: TiledMap): string => {
    const { level, sidecar, notes } = fromTiled(map, registry, linkedFrom(path));
    return JSON.stringify([writeLevel(level), sidecar, notes]);
  };
  try {
    const old = readMapDocument(textOf(path));
    return old.tiledversion !== undefined && contentOf(old) !== contentOf(readMapDocument(exported));
  } catch (error) {
    if (error instanceof TiledError) return true;
    throw error;
  }
}

/** Writes `<id>.tmj` and its tileset's picture, and gives the map's path. */
export async function exportLevel(entry: LevelEntry, out: string, force = false): Promise<string> {
  const { map } = readMap(entry);
  if (!map.certain)
    throw new UserError(
      `${entry.file} cannot be read with certainty, and is not exported. Run wayout lint on it.`,
      1,
    );
  const image = `${entry.slug}.tileset.png`;
  const source = {
    source: relativePath(resolve(out), entry.path),
    source_hash: contentHash(readFileSync(entry.path)),
  };
  const { atlas } = await artOf(entry.pack);
  const { text, brushes } = toTiled(map.level, entry.details, { image, cell: cellOf(atlas) }, source);
  const path = join(out, `${entry.slug}.tmj`);
  if (!force && existsSync(path) && (await holdsOwnWork(path, text, entry.pack.registry))) {
    throw new UserError(
      `${displayPath(path)} was saved in Tiled, and differs from ${entry.file}. Import it, or add --force to replace it.`,
      1,
    );
  }
  writeAtomic(join(out, image), await tilesetPicture(atlas, entry, brushes));
  writeAtomic(path, text);
  return path;
}
