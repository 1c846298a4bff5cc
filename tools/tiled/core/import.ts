import { createLevel, type Level } from '../../../game/level/level.ts';
import { MAX_DIGITS } from '../../../game/level/limits.ts';
import type { Registry } from '../../../game/level/registry.ts';
import { plural, quoted } from '../../../game/level/words.ts';
import type { Sidecar } from '../../../schema/generated/sidecar.js';
import type { TiledMap } from '../../../schema/generated/tiled-map.js';
import { TiledError } from './error.ts';
import type { Stamp } from './export.ts';
import { asTiledMap, isXml, readJson } from './json.ts';
import { areaOf, forEachTile, patchesOf } from './layers.ts';
import { sidecarOfProperties, TOKEN_PROPERTY } from './properties.ts';
import { tileFinder, type TilesetReader } from './tilesets.ts';

export interface Imported {
  readonly level: Level;
  readonly sidecar: Sidecar;
  /** What was left out or filled in. */
  readonly notes: readonly string[];
}

const TOKEN = /^(\D)(\d{0,5})$/u;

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

function stampFinder(
  map: TiledMap,
  registry: Registry,
  read: TilesetReader,
): (x: number, y: number, gid: number) => Stamp {
  const findTile = tileFinder(map.tilesets, read);
  const stamps = new Map<number, Stamp>();
  return (x, y, gid) => {
    const known = stamps.get(gid);
    if (known) return known;
    const { token, name } = findTile(gid);
    const [, glyph, digits] = TOKEN.exec(token?.trim() ?? '') ?? [];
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

/** Reads the text of a `.tmj`. Throws only `TiledError`, and what `readTileset` throws. */
export function fromTiled(text: string, registry: Registry, readTileset: TilesetReader): Imported {
  if (isXml(text))
    throw new TiledError('It is a TMX map. In Tiled, choose File > Export As > JSON map files.');
  const map = asTiledMap(readJson(text), 'map');
  const { orientation = 'orthogonal' } = map;
  if (orientation !== 'orthogonal')
    throw new TiledError(`It is ${quoted(orientation)}, and only an orthogonal map can be a level.`);
  const sidecar = sidecarOfProperties(map.properties);
  const notes: string[] = [];
  const patches = patchesOf(map, (note) => notes.push(note));
  const { x: left, y: top, width, height } = areaOf(map, patches);

  const tiles = new Uint8Array(width * height).fill(registry.floor.index);
  const digits = new Uint16Array(tiles.length);
  const painted = new Uint8Array(tiles.length);
  const stampAt = stampFinder(map, registry, readTileset);
  const [covered, empty] = [new Tally(), new Tally()];
  forEachTile(patches, (x, y, gid) => {
    const cell = (y - top) * width + x - left;
    const stamp = stampAt(x, y, gid);
    const differs = tiles[cell] !== stamp.tile.index || digits[cell] !== stamp.digits;
    if (differs && registry.tiles[tiles[cell]].role !== 'floor') covered.add(x, y);
    tiles[cell] = stamp.tile.index;
    digits[cell] = stamp.digits;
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
