// What the tile numbers of a map stand for.
import { remembered } from '../../../game/level/collections.ts';
import { MAX_DIGITS } from '../../../game/level/limits.ts';
import type { Registry } from '../../../game/level/registry.ts';
import { quoted } from '../../../game/level/words.ts';
import type { TiledTileset } from '../../../schema/generated/tiled-map.js';
import { readTileset, TiledError, type Surroundings } from './documents.ts';
import type { Stamp } from './export.ts';
import { propertyOf, TOKEN_PROPERTY } from './properties.ts';

const TOKEN = /^(\D+)(\d{0,5})$/u;

type Tokens = { name: string; byId: Map<number, string | undefined> };

/** A tileset is read only if the map uses it. */
function tokenFinder(
  tilesets: readonly TiledTileset[],
  outside: Surroundings,
): (gid: number) => { token: string | undefined; name: string } {
  const lastFirst = tilesets.toSorted((a, b) => b.firstgid - a.firstgid);
  const known = new Map<TiledTileset, Tokens>();
  const read = (tileset: TiledTileset): Tokens => {
    const { source } = tileset;
    const { name = '', tiles = [] } = source === undefined ? tileset : readTileset(source, outside);
    return {
      name,
      byId: new Map(tiles.map(({ id, properties }) => [id, propertyOf(properties, TOKEN_PROPERTY)])),
    };
  };
  return (gid) => {
    const tileset = lastFirst.find(({ firstgid }) => firstgid <= gid);
    if (!tileset) return { token: undefined, name: `tile ${gid}, of no tileset,` };
    const content = remembered(known, tileset, read);
    const id = gid - tileset.firstgid;
    return { token: content.byId.get(id), name: `tile ${id} of the tileset ${quoted(content.name)}` };
  };
}

/** The place is only for naming a tile that stands for nothing. */
export function stampFinder(
  tilesets: readonly TiledTileset[],
  registry: Registry,
  outside: Surroundings,
): (x: number, y: number, gid: number) => Stamp {
  const findToken = tokenFinder(tilesets, outside);
  const stamps = new Map<number, Stamp>();
  return (x, y, gid) => {
    const known = stamps.get(gid);
    if (known) return known;
    const { token, name } = findToken(gid);
    const typed = token?.trim() || (token ?? '');
    const [, glyph = '', digits] = registry.literal ? ['', typed, ''] : (TOKEN.exec(typed) ?? []);
    const tile = registry.byGlyph.get(glyph);
    if (!tile || Number(digits) > MAX_DIGITS) {
      const fault =
        token === undefined
          ? `has no "${TOKEN_PROPERTY}" property. Give it one such as "${registry.wall.glyph}", or paint with an exported tileset`
          : `stands for ${quoted(token)}, which is no known tile. Correct its "${TOKEN_PROPERTY}" property or, if it is a project's own tile, import into that project`;
      throw new TiledError(`At ${x}, ${y}, ${name} ${fault}.`);
    }
    stamps.set(gid, { tile, digits: Number(digits) });
    return { tile, digits: Number(digits) };
  };
}
