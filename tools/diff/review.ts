import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { compare } from './core/compare.ts';
import { comparePacks, type PackDiff } from './core/packs.ts';
import type { Version } from './core/version.ts';
import { UserError } from '../files/errors.ts';
import { loadPack, loadProject } from '../pack/load.ts';
import { findManifest } from '../pack/manifest.ts';
import type { LevelEntry, Pack } from '../pack/pack.ts';
import { displayPath, isInside, relativePath } from '../files/paths.ts';
import { MANIFEST_NAME, JSON_EXTENSION } from '../../game/level/file-names.ts';
import { hasErrors, lintLevel } from '../pack/read.ts';
import { withScratchFolder } from '../files/scratch.ts';
import { loadSettings } from '../pack/settings.ts';
import { checkOutPack } from './git.ts';

export interface FileVersion extends Version {
  readonly entry: LevelEntry;
}

export interface Review extends PackDiff<FileVersion> {
  /** The new side. */
  readonly pack: Pack;
  /** Why the comparison may mislead. */
  readonly caveat?: string;
}

function versionOf(entry: LevelEntry): FileVersion {
  return {
    ...lintLevel(entry),
    entry,
    details: entry.details,
    name: relativePath(entry.pack.root, entry.path),
  };
}

function isMap(path: string): boolean {
  return !statSync(path).isDirectory() && !/\.json$/i.test(path);
}

function hasUnreadableManifest({ levels, reports }: Pack): boolean {
  return (
    hasErrors(reports.filter(({ path }) => basename(path) === MANIFEST_NAME)) &&
    levels.every(({ details }) => details.custom)
  );
}

/** A broken manifest's ids and titles are unknown, so breaking or repairing it must not seem to rename every level. */
function withKnownDetails(versions: FileVersion[], others: readonly FileVersion[]): FileVersion[] {
  if (versions.length === 0 || !hasUnreadableManifest(versions[0].entry.pack)) return versions;
  const known = new Map(others.map(({ name, details }) => [name, details]));
  return versions.map((version) => ({ ...version, details: known.get(version.name) ?? version.details }));
}

function reviewPacks(oldLevels: readonly LevelEntry[], pack: Pack): Review {
  const after = pack.levels.map(versionOf);
  const before = withKnownDetails(oldLevels.map(versionOf), after);
  return { ...comparePacks(before, withKnownDetails(after, before)), pack };
}

/** Stands for a map or a folder that has been deleted. */
function emptyPack(path: string): Pack {
  const folder = /\.(txt|json)$/i.test(path) ? dirname(path) : path;
  const manifest = findManifest(folder);
  const root = manifest ? dirname(manifest) : folder;
  return { ...loadSettings(root).settings, root, title: '', description: '', levels: [], reports: [] };
}

/** Two maps, or two packs. */
export async function reviewPaths(oldPath: string, newPath: string): Promise<Review> {
  if (isMap(oldPath) !== isMap(newPath)) throw new UserError('Name two maps or two packs, not one of each.');
  const [oldPack, pack] = [await loadPack(oldPath), await loadPack(newPath)];
  const [[before], [after]] = [oldPack.levels, pack.levels];
  if (!isMap(newPath) || !before || !after) return reviewPacks(oldPack.levels, pack);
  const diff = compare(versionOf(before), versionOf(after), false);
  return { levels: diff ? [diff] : [], unchanged: diff ? 0 : 1, reordered: false, pack };
}

/** The working tree against a git ref. The old files are there only while `use` runs. */
export async function reviewSince(
  ref: string,
  path: string,
  use: (review: Review) => Promise<void>,
): Promise<void> {
  const isDeleted = !existsSync(path);
  const pack = isDeleted ? emptyPack(resolve(path)) : await loadPack(path);
  await withScratchFolder('diff', async (scratch) => {
    const { oldRoot, caveat } = checkOutPack(pack.root, ref, scratch);
    // Whatever is wrong with the old pack must not fail the change that repairs it.
    const { levels } = await loadProject([oldRoot]);
    const named = join(oldRoot, relativePath(pack.root, path));
    const isManifest = !isDeleted && JSON_EXTENSION.test(path);
    const before = levels.filter((entry) => isManifest || isInside(named, entry.path));
    if (isDeleted && before.length === 0)
      throw new UserError(`${displayPath(path)} is neither here nor in that commit. Name a pack.`);
    await use({ ...reviewPacks(before, pack), caveat });
  });
}
