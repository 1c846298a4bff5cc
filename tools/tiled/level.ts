// Makes a level of a Tiled map.
import { remembered } from '../../game/level/collections.ts';
import { createLevel, type Level } from '../../game/level/level.ts';
import { MAX_DIGITS } from '../../game/level/limits.ts';
import type { Registry } from '../../game/level/registry.ts';
import { plural, quoted } from '../../game/level/words.ts';
import type { Sidecar } from '../../schema/generated/sidecar.js';
import type { TiledMap, TiledTileset } from '../../schema/generated/tiled-map.js';
import type { Brush } from '../edit/paint.ts';
import { readTileset, TiledError, type ReadLinked } from './documents.ts';
import { areaOf, forEachTile, patchesOf } from './layers.ts';
import { propertyOf, sidecarOfProperties, TOKEN_PROPERTY } from './properties.ts';

const TOKEN = /^(\D+)(\d{0,5})$/u;

interface Imported {
  readonly level: Level;
  readonly sidecar: Sidecar;
  /** What was left out or filled in. */
  readonly notes: string[];
}

/** Counts cells of one kind, to tell of them in one note. */
class Tally {
  count = 0;
  first = '';

  add(x: number, y: number): void {
    if (this.count++ === 0) this.first = `${x}, ${y}`;
  }

  notes(what: string): string[] {
    return this.count === 0 ? [] : [`In ${plural(this.count, 'cell')}, the first at ${this.first}, ${what}.`];
  }
}

/** Finds what a tile number stands for. The place is only for naming one that stands for nothing. */
function brushFinder(
  { tilesets }: TiledMap,
  registry: Registry,
  readLinked: ReadLinked,
): (x: number, y: number, gid: number) => Brush {
  const lastFirst = tilesets.toSorted((a, b) => b.firstgid - a.firstgid);
  const read = new Map<TiledTileset, { name: string; tokens: Map<number, string | undefined> }>();
  const tokenOf = (gid: number): { token?: string; name: string } => {
    const tileset = lastFirst.find(({ firstgid }) => firstgid <= gid);
    if (!tileset) return { name: `tile ${gid}, of no tileset,` };
    // A tileset is read only if the map uses it.
    const { name, tokens } = remembered(read, tileset, ({ source }) => {
      const { name = '', tiles = [] } = source === undefined ? tileset : readTileset(source, readLinked);
      return {
        name,
        tokens: new Map(tiles.map(({ id, properties }) => [id, propertyOf(properties, TOKEN_PROPERTY)])),
      };
    });
    const id = gid - tileset.firstgid;
    return { token: tokens.get(id), name: `tile ${id} of the tileset ${quoted(name)}` };
  };
  const brushes = new Map<number, Brush>();
  return (x, y, gid) =>
    remembered(brushes, gid, () => {
      const { token, name } = tokenOf(gid);
      const typed = token?.trim() || (token ?? '');
      const [, glyph = '', digits] = registry.literal ? ['', typed, ''] : (TOKEN.exec(typed) ?? []);
      const tile = registry.byGlyph.get(glyph);
      if (tile && Number(digits) <= MAX_DIGITS) return { tile, digits: Number(digits) };
      const fault =
        token === undefined
          ? `has no "${TOKEN_PROPERTY}" property. Give it one such as "${registry.wall.glyph}", or paint with an exported tileset`
          : `stands for ${quoted(token)}, which is no known tile. Correct its "${TOKEN_PROPERTY}" property or, if it is a project's own tile, import into that project`;
      throw new TiledError(`At ${x}, ${y}, ${name} ${fault}.`);
    });
}

/** Throws only `TiledError`, and what `readLinked` throws. */
export function fromTiled(map: TiledMap, registry: Registry, readLinked: ReadLinked): Imported {
  const { orientation = 'orthogonal' } = map;
  if (orientation !== 'orthogonal')
    throw new TiledError(`It is ${quoted(orientation)}, and only an orthogonal map can be a level.`);
  const sidecar = sidecarOfProperties(map.properties);
  const notes: string[] = [];
  const patches = patchesOf(map, readLinked, notes);
  const { x: left, y: top, width, height } = areaOf(map, patches);

  const tiles = new Uint8Array(width * height).fill(registry.floor.index);
  const digits = new Uint16Array(tiles.length);
  const painted = new Uint8Array(tiles.length);
  const brushAt = brushFinder(map, registry, readLinked);
  const [covered, empty] = [new Tally(), new Tally()];
  forEachTile(patches, (x, y, gid) => {
    const cell = (y - top) * width + x - left;
    const brush = brushAt(x, y, gid);
    const differs = tiles[cell] !== brush.tile.index || digits[cell] !== brush.digits;
    if (differs && registry.tiles[tiles[cell]].role !== 'floor') covered.add(x, y);
    tiles[cell] = brush.tile.index;
    digits[cell] = brush.digits;
    painted[cell] = 1;
  });
  painted.forEach(
    (isPainted, cell) => isPainted || empty.add(left + (cell % width), top + Math.floor(cell / width)),
  );
  notes.push(
    ...covered.notes('one tile covers another, and the upper was taken'),
    ...empty.notes('nothing is painted, and floor was put'),
  );
  return { level: createLevel({ registry, width, height, tiles, digits }), sidecar, notes };
}
