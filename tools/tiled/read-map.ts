import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FILE_LIMIT_IN_WORDS } from '../../game/level/limits.ts';
import type { Registry } from '../../game/level/registry.ts';
import { TiledError } from './core/error.ts';
import { fromTiled, type Imported } from './core/import.ts';
import { isInside } from '../project/paths.ts';
import { readTextFile } from '../project/text-file.ts';

function readText(path: string): string {
  const content = readTextFile(path);
  if (!content) throw new TiledError(`It is larger than the limit of ${FILE_LIMIT_IN_WORDS}.`);
  return content.text;
}

/** A map may come from a stranger, so it cannot have just any file read. */
function readTileset(mapPath: string, source: string): string {
  const path = resolve(dirname(mapPath), source);
  const isNear = (place: string, find: (folder: string) => string): boolean =>
    [dirname(mapPath), '.'].some((folder) => isInside(find(folder), place));
  if (!isNear(path, resolve) || (existsSync(path) && !isNear(realpathSync(path), realpathSync))) {
    throw new TiledError(
      "It lies outside both the map's folder and the working folder. Run the import from a folder that holds it.",
    );
  }
  if (!existsSync(path)) throw new TiledError('There is no such file.');
  return readText(path);
}

/** Reads a `.tmj` and its tilesets from the disk. Throws a `TiledError` for what it cannot take. */
export function readTiledMap(path: string, registry: Registry): Imported {
  return fromTiled(readText(path), registry, (source) => readTileset(path, source));
}
