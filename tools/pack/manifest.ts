import { dirname, join } from 'node:path';
import { MANIFEST_NAME } from '../../game/level/file-names.ts';
import { validateManifest, type Manifest, type ManifestLevel } from '../../schema/generated/manifest.js';
import { foldersUpFrom } from '../files/paths.ts';
import { disk, leadsOutside, readText, type FileTree } from '../files/tree.ts';
import { readJsonFile, type JsonFile } from './file.ts';
import { pathResolver } from './find-file.ts';

export interface LoadedManifest extends JsonFile<Manifest> {
  /** The entries whose maps are there and may be read. */
  readonly listed: readonly {
    readonly entry: ManifestLevel;
    readonly path: string;
    readonly campaign?: string;
  }[];
}

export function readManifest(path: string, tree: FileTree = disk): LoadedManifest {
  const file = readJsonFile(tree, path, validateManifest, 'manifest');
  const resolvePath = pathResolver(tree, dirname(path));
  const { levels = [], campaigns = [] } = file.json.value ?? {};
  const paths = [{ title: undefined, levels }, ...campaigns].flatMap(({ title: campaign, levels: entries }) =>
    entries.map((entry) => ({
      ...resolvePath(entry.file),
      entry,
      campaign,
      locate: () => file.json.locateIn(entry, 'file'),
    })),
  );
  const listed = paths.flatMap(({ entry, path, campaign }) => (path ? { entry, path, campaign } : []));
  return { ...file, paths, listed };
}

/** Tells a manifest, even a broken one, from other JSON. */
export function speaksOfLevels(path: string, tree: FileTree): boolean {
  return readText(tree, path)?.text.includes('"levels"') ?? false;
}

/** The nearest manifest at or above a folder. Web apps use the same file name. */
export function findManifest(folder: string, tree: FileTree = disk): string | undefined {
  return foldersUpFrom(folder)
    .map((above) => join(above, MANIFEST_NAME))
    .find(
      (path) => tree.stat(path) && !leadsOutside(tree, dirname(path), path) && speaksOfLevels(path, tree),
    );
}
