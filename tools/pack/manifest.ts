import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { validateManifest, type Manifest, type ManifestLevel } from '../../schema/generated/manifest.js';
import { readJsonFile, type JsonFile } from './json-file.ts';
import { describeFaults, leadsOutside, pathResolver } from './listed-path.ts';
import { foldersUpFrom } from '../files/paths.ts';
import { MANIFEST_NAME } from '../../game/level/file-names.ts';
import { disk, readText } from '../files/tree.ts';

export interface LoadedManifest {
  readonly file: JsonFile<Manifest>;
  /** The entries whose maps are there and may be read. */
  readonly listed: readonly { readonly entry: ManifestLevel; readonly path: string }[];
}

/** Faults of the listed paths are reported only when the whole pack was asked for. */
export function readManifest(path: string, { whole }: { whole: boolean }): LoadedManifest {
  const file = readJsonFile(path, validateManifest, 'manifest');
  const resolvePath = pathResolver(dirname(path));
  const entries = (file.value?.levels ?? []).map((entry) => ({ entry, ...resolvePath(entry.file) }));
  const faults = entries.flatMap(({ entry, fault }) =>
    fault && whole ? { fault, locate: () => file.locateIn(entry, 'file') } : [],
  );
  file.diagnostics.push(...describeFaults(faults));
  return { file, listed: entries.flatMap(({ entry, path }) => (path ? { entry, path } : [])) };
}

/** Tells a manifest, even a broken one, from other JSON. */
export function speaksOfLevels(path: string): boolean {
  return readText(disk, path)?.text.includes('"levels"') ?? false;
}

/** The nearest manifest at or above a folder. Web apps use the same file name. */
export function findManifest(folder: string): string | undefined {
  return foldersUpFrom(folder)
    .map((above) => join(above, MANIFEST_NAME))
    .find((path) => existsSync(path) && !leadsOutside(dirname(path), path) && speaksOfLevels(path));
}
