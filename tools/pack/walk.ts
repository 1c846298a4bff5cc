import { join } from 'node:path';
import {
  BUILD_RECORD_NAME,
  CONFIG_NAME,
  JSON_EXTENSION,
  MANIFEST_NAME,
  MAP_EXTENSION,
} from '../../game/level/file-names.ts';
import { sortedByName } from '../files/paths.ts';
import { leadsOutside, type FileTree } from '../files/tree.ts';
import type { Ignore } from './ignore.ts';

interface FolderContents {
  readonly maps: string[];
  readonly json: string[];
  /** Links to a map or a folder outside the pack. */
  readonly escapes: string[];
  /** Folders that are packs in their own right. */
  readonly packs: string[];
}

interface Walk {
  readonly tree: FileTree;
  /** The folder that links must stay in. */
  readonly root: string;
  /** Below a manifest, only another manifest starts a new pack. Elsewhere a config does too. */
  readonly hasManifest: boolean;
  readonly ignore: Ignore;
  onFailure(error: unknown, path: string): void;
}

export function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Finds the maps under a folder, in the same order on every system. */
export function walkFolder(
  start: string,
  { tree, root, hasManifest, ignore, onFailure }: Walk,
): FolderContents {
  const found: FolderContents = { maps: [], json: [], escapes: [], packs: [] };
  const markers = hasManifest ? [MANIFEST_NAME] : [MANIFEST_NAME, CONFIG_NAME];

  const visitLink = (path: string): void => {
    const isMap = MAP_EXTENSION.test(path);
    if (!isMap && tree.stat(path)?.kind !== 'folder') return;
    // A link to a folder inside the pack is not followed: its maps are found where they really are.
    if (leadsOutside(tree, root, path)) found.escapes.push(path);
    else if (isMap) found.maps.push(path);
  };
  const visitFolder = (folder: string): void => {
    const entries = sortedByName(tree.list(folder), ({ name }) => name);
    if (folder !== start && entries.some(({ name }) => name === BUILD_RECORD_NAME)) return;
    if (folder !== start && entries.some(({ name }) => markers.includes(name))) {
      if (!ignore.has(folder)) found.packs.push(folder);
      return;
    }
    for (const { name, kind } of entries) {
      const path = join(folder, name);
      const isIgnored = kind === 'folder' ? ignore.hasAllOf(path) : ignore.has(path);
      if (isPassedOver(name) || isIgnored) continue;
      try {
        if (kind === 'link') visitLink(path);
        else if (kind === 'folder') visitFolder(path);
        else if (MAP_EXTENSION.test(name)) found.maps.push(path);
        else if (kind === 'file' && JSON_EXTENSION.test(name)) found.json.push(path);
      } catch (error) {
        onFailure(error, path);
      }
    }
  };
  visitFolder(start);
  return found;
}
