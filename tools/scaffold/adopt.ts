// Looks for the maps that a repository has already, so that `init` can set it up round them.
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { CUSTOM_FOLDER, DEFAULT_PACK } from '../../game/level/file-names.ts';
import { NO_CELL } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { START_OF_FILE } from '../../game/level/source.ts';
import { isInside, relativePath } from '../files/paths.ts';
import { disk, readText } from '../files/tree.ts';
import { findManifest } from '../pack/manifest.ts';
import { loadSettings } from '../pack/settings.ts';
import { DESKTOP_SKIN, readSkin } from '../skin/read.ts';

/** What tools put there, and tests' own maps, which are often broken on purpose. */
const NOT_THE_PACK = '**/{node_modules,site-packages,venv,vendor,build,dist,_site,test,tests}/**';

function packAround(map: string, top: string): string {
  const manifest = findManifest(dirname(map));
  if (manifest && isInside(top, manifest)) return dirname(manifest);
  const folder = dirname(map);
  return basename(folder) === CUSTOM_FOLDER && folder !== top ? dirname(folder) : folder;
}

/** The folders below `top` that hold maps, as paths from it. The one with the most comes first. */
export function findPacks(top: string): string[] {
  const { registry } = loadSettings(top).settings;
  const isMap = (path: string): boolean => {
    const { readable, certain, level } = parseMap(readText(disk, path)?.text ?? '', registry);
    return readable && certain && level.start !== NO_CELL && level.exit !== NO_CELL;
  };
  const options = { cwd: top, ignore: NOT_THE_PACK, caseSensitiveMatch: false, followSymbolicLinks: false };
  const counts = new Map<string, number>();
  for (const path of globSync('**/*.txt', options).sort()) {
    if (!isMap(join(top, path))) continue;
    const pack = relativePath(top, packAround(join(top, path), top)) || '.';
    counts.set(pack, (counts.get(pack) ?? 0) + 1);
  }
  // Commands have always taken that folder when they are given none.
  if (counts.has(DEFAULT_PACK)) counts.set(DEFAULT_PACK, Infinity);
  return [...counts].sort(([, a], [, b]) => b - a).map(([pack]) => pack);
}

/** The built-in skin whose pictures are all here, if there is one. */
export function findSkin(top: string): string | undefined {
  const { paths, refused } = readSkin(disk, top, DESKTOP_SKIN, [], () => START_OF_FILE).ofConfig;
  return paths.length + refused.length === 0 ? DESKTOP_SKIN : undefined;
}
