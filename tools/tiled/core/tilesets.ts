import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { quoted } from '../../../game/level/words.ts';
import type { TiledTileset } from '../../../schema/generated/tiled-map.js';
import { TiledError } from './error.ts';
import { asTiledMap, isXml, readJson } from './json.ts';
import { propertyOf, TOKEN_PROPERTY } from './properties.ts';

/** Gives the text of an external tileset, by the path that the map holds. */
export type TilesetReader = (source: string) => string;

function childrenNamed(parent: XmlElement | null, name: string): XmlElement[] {
  return (parent?.children ?? [])
    .filter((child) => child instanceof XmlElement)
    .filter((child) => child.name === name);
}

/** A `.tsx`, in the shape of a `.tsj`. */
function readTsx(text: string): object {
  let root: XmlElement | null;
  try {
    root = parseXml(text).root;
  } catch {
    throw new TiledError('It is not valid XML.');
  }
  const tiles = childrenNamed(root, 'tile').map((tile) => ({
    id: Number(tile.attributes.id),
    properties: childrenNamed(tile, 'properties')
      .flatMap((list) => childrenNamed(list, 'property'))
      .map(({ attributes }) => attributes),
  }));
  return { name: root?.attributes.name, tiles };
}

function embedded(tileset: TiledTileset, read: TilesetReader): TiledTileset {
  const { source, firstgid } = tileset;
  if (source === undefined) return tileset;
  try {
    const text = read(source);
    const content = isXml(text) ? readTsx(text) : readJson(text);
    const tilesets = [{ ...(content as object), firstgid }];
    return asTiledMap({ width: 0, height: 0, layers: [], tilesets }, 'tileset').tilesets[0];
  } catch (error) {
    if (!(error instanceof TiledError)) throw error;
    throw new TiledError(`Its tileset ${quoted(source)} cannot be used. ${error.message}`);
  }
}

/** What a tile number of the map stands for. A tileset is read only if the map uses it. */
export function tileFinder(
  tilesets: readonly TiledTileset[],
  read: TilesetReader,
): (gid: number) => { token: string | undefined; name: string } {
  const lastFirst = tilesets.toSorted((a, b) => b.firstgid - a.firstgid);
  const known = new Map<TiledTileset, { name: string; tokens: Map<number, string | undefined> }>();
  return (gid) => {
    const tileset = lastFirst.find(({ firstgid }) => firstgid <= gid);
    if (!tileset) return { token: undefined, name: `tile ${gid}, of no tileset,` };
    let content = known.get(tileset);
    if (!content) {
      const { name = '', tiles = [] } = embedded(tileset, read);
      content = {
        name,
        tokens: new Map(tiles.map(({ id, properties }) => [id, propertyOf(properties, TOKEN_PROPERTY)])),
      };
      known.set(tileset, content);
    }
    const id = gid - tileset.firstgid;
    return { token: content.tokens.get(id), name: `tile ${id} of the tileset ${quoted(content.name)}` };
  };
}
