import type { LevelDetails } from '../../../game/level/details.ts';
import type { Level } from '../../../game/level/level.ts';
import type { Tile } from '../../../game/level/registry.ts';
import { digitsOf } from '../../edit/paint.ts';
import { propertiesOfDetails, TOKEN_PROPERTY, type Source } from './properties.ts';

export const TILESET_COLUMNS = 16;

/** One tile of the tileset: a tile of the registry with the digits typed after it. */
export interface Stamp {
  readonly tile: Tile;
  readonly digits: number;
}

/** All that an author may want to paint, in the same order for every map, then any odd token that this map has. */
function stampsOf({ registry, tiles, digits }: Level): { stamps: Stamp[]; stampOfCell: number[] } {
  const stamps: Stamp[] = [];
  const indices = registry.tiles.map((): number[] => []);
  const indexOf = (tile: Tile, typed: number): number =>
    (indices[tile.index][typed] ??= stamps.push({ tile, digits: typed }) - 1);
  for (const tile of registry.tiles) for (const typed of digitsOf(tile)) indexOf(tile, typed);
  return {
    stamps,
    stampOfCell: Array.from(tiles, (index, cell) => indexOf(registry.tiles[index], digits[cell])),
  };
}

/** The tileset's picture: its file's name, and its pixels to a cell. */
interface Sheet {
  readonly image: string;
  readonly cell: number;
}

function tilesetOf(stamps: readonly Stamp[], { image, cell }: Sheet): object {
  return {
    firstgid: 1,
    name: 'wayout',
    image,
    imagewidth: TILESET_COLUMNS * cell,
    imageheight: Math.ceil(stamps.length / TILESET_COLUMNS) * cell,
    tilewidth: cell,
    tileheight: cell,
    tilecount: stamps.length,
    columns: TILESET_COLUMNS,
    margin: 0,
    spacing: 0,
    tiles: stamps.map(({ tile, digits }, id) => ({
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
): { text: string; stamps: Stamp[] } {
  const { width, height } = level;
  const { stamps, stampOfCell } = stampsOf(level);
  const data = stampOfCell.map((index) => index + 1);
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
    tilesets: [tilesetOf(stamps, sheet)],
    layers: [
      { id: 1, name: 'Level', type: 'tilelayer', visible: true, opacity: 1, x: 0, y: 0, width, height, data },
    ],
  };
  return { text: `${JSON.stringify(map)}\n`, stamps };
}
