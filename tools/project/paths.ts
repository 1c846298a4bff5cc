import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { REPLAY_SUFFIX } from '../../game/replay/replay.ts';

export const MANIFEST_NAME = 'manifest.json';
export const CONFIG_NAME = 'wayout.config.json';
/** Where a pack usually keeps the levels that its manifest does not list. */
export const CUSTOM_FOLDER = 'custom';
/** Marks a folder that `wayout build` wrote, whose maps are copies and not levels. */
export const BUILD_RECORD_NAME = '.wayout-build.json';

/** Whether a JSON file of this name has a job that keeps it from being a sidecar. */
export function isReservedJson(name: string): boolean {
  return [MANIFEST_NAME, CONFIG_NAME, 'package.json'].includes(name) || name.endsWith(REPLAY_SUFFIX);
}

/** With `/` on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** Whether a path is the folder or lies below it, going by the names alone. */
export function isInside(folder: string, path: string): boolean {
  const way = relativePath(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** A path as messages show it: from the working folder if it lies there, and otherwise in full. */
export function displayPath(path: string): string {
  return isInside('.', path) ? relativePath('.', path) || '.' : resolve(path);
}

/** A folder and each one above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}
