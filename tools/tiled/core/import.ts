import { createLevel, type Level } from '../../../game/level/level.ts';
import type { Registry } from '../../../game/level/registry.ts';
import { plural, quoted } from '../../../game/level/words.ts';
import type { Sidecar } from '../../../schema/generated/sidecar.js';
import type { TiledMap } from '../../../schema/generated/tiled-map.js';
import { TiledError, type Surroundings } from './documents.ts';
import { areaOf, forEachTile, patchesOf } from './layers.ts';
import { sidecarOfProperties } from './properties.ts';
import { stampFinder } from './tilesets.ts';

interface Imported {
  readonly level: Level;
  readonly sidecar: Sidecar;
  /** What was left out or filled in. */
  readonly notes: readonly string[];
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

/** Throws only `TiledError`, and what `readLinked` throws. */
export function fromTiled(map: TiledMap, registry: Registry, outside: Surroundings): Imported {
  const { orientation = 'orthogonal' } = map;
  if (orientation !== 'orthogonal')
    throw new TiledError(`It is ${quoted(orientation)}, and only an orthogonal map can be a level.`);
  const sidecar = sidecarOfProperties(map.properties);
  const notes: string[] = [];
  const patches = patchesOf(map, outside, (note) => notes.push(note));
  const { x: left, y: top, width, height } = areaOf(map, patches);

  const tiles = new Uint8Array(width * height).fill(registry.floor.index);
  const digits = new Uint16Array(tiles.length);
  const painted = new Uint8Array(tiles.length);
  const stampAt = stampFinder(map.tilesets, registry, outside);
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
