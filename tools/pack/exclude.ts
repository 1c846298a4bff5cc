// Which of the paths that a commit hook hands over belong to a pack.
import { basename, dirname, join, resolve } from 'node:path';
import { remembered } from '../../game/level/collections.ts';
import { DEFAULT_PACK, JSON_EXTENSION, MAP_EXTENSION } from '../../game/level/file-names.ts';
import { isInside, relativePath } from '../files/paths.ts';
import type { FileTree } from '../files/tree.ts';
import { ignoreOf } from './ignore.ts';
import { findManifest, speaksOfLevels } from './manifest.ts';
import { configuredPack, loadSettings } from './settings.ts';
import { mapBeside } from './sidecars.ts';
import { isPassedOver } from './walk.ts';

function testFor(folder: string, tree: FileTree): (path: string) => boolean {
  const { settings } = loadSettings(folder, tree);
  const { configPath, tilesPath, skinPath } = settings;
  const manifest = findManifest(folder, tree);
  const root =
    configuredPack(folder, tree) ??
    (manifest ? dirname(manifest) : join(configPath ? dirname(configPath) : resolve(), DEFAULT_PACK));
  const ignore = ignoreOf(settings);
  return (path) => {
    if (tree.stat(path)?.kind === 'folder') return !ignore.hasAllOf(path);
    if ([configPath, tilesPath, skinPath].includes(path)) return true;
    if (!isInside(root, path) || ignore.has(path)) return false;
    if (relativePath(root, path).split('/').some(isPassedOver)) return false;
    if (!JSON_EXTENSION.test(basename(path))) return MAP_EXTENSION.test(path);
    const map = mapBeside(path, tree);
    return map ? !ignore.has(map) : tree.stat(path) !== undefined && speaksOfLevels(path, tree);
  };
}

/** Leaves out what is ignored, and the files that lie outside the pack or that it does not read. */
export function withoutExcluded(paths: readonly string[], tree: FileTree): string[] {
  const tests = new Map<string, (path: string) => boolean>();
  return paths.filter((typed) => {
    const path = resolve(typed);
    return remembered(tests, dirname(path), (folder) => testFor(folder, tree))(path);
  });
}
