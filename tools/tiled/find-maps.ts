import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { groupedBy } from '../../game/level/collections.ts';
import { UserError } from '../files/errors.ts';
import { displayPath, sortedByName } from '../files/paths.ts';

const TILED_MAP = /\.tm[xj]$/i;

export interface FoundMap {
  readonly path: string;
  /** Says that the same map is there in Tiled's other format. */
  readonly notes: string[];
}

const stemOf = (path: string): string => basename(path, extname(path));

/** The files of each map in a folder, the one saved last first. */
function mapsIn(folder: string): Map<string, string[]> {
  const paths = sortedByName(readdirSync(folder), String)
    .filter((name) => TILED_MAP.test(name))
    .map((name) => join(folder, name));
  const savedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const maps = groupedBy(paths, stemOf);
  for (const copies of maps.values()) copies.sort((a, b) => savedAt(b) - savedAt(a));
  return maps;
}

/** A file is taken as it is named. Of a `.tmx` and a `.tmj` of one name in a folder, the newer is taken. */
export function tiledMapsAt(path: string): FoundMap[] {
  if (!statSync(path).isDirectory()) {
    const [newest = path] = mapsIn(dirname(path)).get(stemOf(path)) ?? [];
    const isStale = basename(newest) !== basename(path);
    return [
      { path, notes: isStale ? [`${basename(newest)}, beside it, is newer. Did you mean that one?`] : [] },
    ];
  }
  const maps = [...mapsIn(path).values()];
  if (maps.length === 0)
    throw new UserError(`There are no Tiled maps (.tmx or .tmj files) in ${displayPath(path)}.`);
  return maps.map(([newest, ...older]) => ({
    path: newest,
    notes: older.map((other) => `It is taken in place of ${basename(other)}, which is no newer.`),
  }));
}
