import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gunzipSync, inflateSync } from 'node:zlib';
import { ZSTDDecoder } from 'zstddec';
import { FILE_LIMIT_IN_WORDS } from '../../game/level/limits.ts';
import type { TiledMap } from '../../schema/generated/tiled-map.js';
import { isInside } from '../files/paths.ts';
import { disk, readText } from '../files/tree.ts';
import { readMapDocument, TiledError, type Surroundings } from './core/documents.ts';

function textOf(path: string): string {
  const content = readText(disk, path);
  if (!content) throw new TiledError(`It is larger than the limit of ${FILE_LIMIT_IN_WORDS}.`);
  return content.text;
}

/** A map may come from a stranger, so it cannot name just any file. */
export function isNearMap(mapPath: string, path: string): boolean {
  const isNear = (place: string, find: (folder: string) => string): boolean =>
    [dirname(mapPath), '.'].some((folder) => isInside(find(folder), place));
  return isNear(path, resolve) && (!existsSync(path) || isNear(realpathSync(path), realpathSync));
}

function readLinked(mapPath: string, source: string): string {
  const path = resolve(dirname(mapPath), source);
  if (!isNearMap(mapPath, path)) {
    throw new TiledError(
      "It lies outside both the map's folder and the working folder. Run the import from a folder that holds it.",
    );
  }
  if (!existsSync(path)) throw new TiledError('There is no such file.');
  return textOf(path);
}

export async function surroundingsOf(mapPath: string): Promise<Surroundings> {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  const unzstd = (bytes: Uint8Array, maxBytes: number): Uint8Array => {
    const whole = zstd.decode(bytes, maxBytes);
    if (whole.length === 0) throw new RangeError('The decoder gives nothing when it fails.');
    return whole;
  };
  return {
    readLinked: (source) => readLinked(mapPath, source),
    decompressors: new Map([
      ['zstd', unzstd],
      ['zlib', (bytes, maxOutputLength) => inflateSync(bytes, { maxOutputLength })],
      ['gzip', (bytes, maxOutputLength) => gunzipSync(bytes, { maxOutputLength })],
    ]),
  };
}

/** Reads a `.tmx` or `.tmj`. Throws a `TiledError` for what it cannot take. */
export function readTiledMap(path: string): TiledMap {
  return readMapDocument(textOf(path));
}
