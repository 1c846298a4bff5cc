import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { leadsOutside } from './listed-path.ts';
import {
  BUILD_RECORD_NAME,
  CONFIG_NAME,
  JSON_EXTENSION,
  MANIFEST_NAME,
  MAP_EXTENSION,
} from '../../game/level/file-names.ts';

export interface FolderContents {
  readonly maps: string[];
  readonly json: string[];
  /** Links to a map or a folder outside the pack. */
  readonly escapes: string[];
  /** Folders that are packs in their own right. */
  readonly packs: string[];
}

export interface Walk {
  /** The folder that links must stay in. */
  readonly root: string;
  /** Below a manifest, only another manifest starts a new pack. Elsewhere a config does too. */
  readonly hasManifest: boolean;
  isIgnored(path: string): boolean;
  onFailure(error: unknown, path: string): void;
}

/** Finds the maps under a folder, in the same order on every system. */
export function walkFolder(start: string, walk: Walk): FolderContents {
  const found: FolderContents = { maps: [], json: [], escapes: [], packs: [] };
  const markers = walk.hasManifest ? [MANIFEST_NAME] : [MANIFEST_NAME, CONFIG_NAME];

  const visitLink = (path: string): void => {
    const isMap = MAP_EXTENSION.test(path);
    if (!isMap && !(existsSync(path) && statSync(path).isDirectory())) return;
    // A link to a folder inside the pack is not followed: its maps are found where they really are.
    if (leadsOutside(walk.root, path)) found.escapes.push(path);
    else if (isMap) found.maps.push(path);
  };
  const visitFolder = (folder: string): void => {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    if (folder !== start && entries.some(({ name }) => name === BUILD_RECORD_NAME)) return;
    if (folder !== start && entries.some(({ name }) => markers.includes(name)))
      return void found.packs.push(folder);
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules' || walk.isIgnored(path)) continue;
      try {
        if (entry.isSymbolicLink()) visitLink(path);
        else if (entry.isDirectory()) visitFolder(path);
        else if (MAP_EXTENSION.test(entry.name)) found.maps.push(path);
        else if (entry.isFile() && JSON_EXTENSION.test(entry.name)) found.json.push(path);
      } catch (error) {
        walk.onFailure(error, path);
      }
    }
  };
  visitFolder(start);
  return found;
}
