// Polling, unlike the system's events, also works in containers and on network drives,
// and outlives a folder that is removed and made again.
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Pack } from '../../pack/pack.ts';
import { CONFIG_NAME } from '../../../game/level/file-names.ts';
import { foldersUpFrom } from '../../files/paths.ts';

/** For each file that a pack's site depends on, something that changes when the file does. */
export type Stamps = ReadonlyMap<string, string>;

function stampOf(path: string): string {
  try {
    const { size, ctimeMs, ino } = statSync(path);
    return `${size} ${ctimeMs} ${ino}`;
  } catch {
    return '';
  }
}

export function stampsOf({ root, levels, registry, tilesPath }: Pack): Stamps {
  const found = globSync('**/*.{txt,json}', {
    cwd: root,
    ignore: '**/node_modules/**',
    caseSensitiveMatch: false,
    followSymbolicLinks: false,
  });
  const images = registry.tiles.flatMap(({ image }) => image ?? []);
  const paths = [
    ...found.map((path) => resolve(root, path)),
    ...levels.map(({ path }) => path),
    ...foldersUpFrom(root).map((folder) => join(folder, CONFIG_NAME)),
    ...(tilesPath ? [tilesPath, ...images.map((image) => resolve(dirname(tilesPath), image))] : []),
  ];
  return new Map([...new Set(paths)].map((path) => [path, stampOf(path)]));
}

export function changedPaths(before: Stamps, after: Stamps): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => (before.get(path) ?? '') !== (after.get(path) ?? ''));
}
