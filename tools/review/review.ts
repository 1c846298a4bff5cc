import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compare } from '../diff/compare.ts';
import { comparePacks, type PackDiff } from '../diff/packs.ts';
import type { Version } from '../diff/version.ts';
import { UserError } from '../project/errors.ts';
import { loadPack, loadProject } from '../project/load.ts';
import type { LevelEntry, Pack } from '../project/pack.ts';
import { isInside, relativePath } from '../project/paths.ts';
import { lintLevel } from '../project/read.ts';
import { checkOutPack } from './git.ts';

export interface FileVersion extends Version {
  readonly entry: LevelEntry;
}

export interface Review extends PackDiff<FileVersion> {
  /** The new side. */
  readonly pack: Pack;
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
  return statSync(path).isFile() && !/\.json$/i.test(path);
}

function reviewPacks(before: readonly LevelEntry[], pack: Pack): Review {
  return { ...comparePacks(before.map(versionOf), pack.levels.map(versionOf)), pack };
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
  const pack = await loadPack(path);
  const scratch = mkdtempSync(join(tmpdir(), 'wayout-diff-'));
  try {
    const oldRoot = checkOutPack(pack, ref, scratch);
    // Whatever is wrong with the old pack must not fail the change that repairs it.
    const { levels } = await loadProject([oldRoot]);
    const named = join(oldRoot, relativePath(pack.root, path));
    await use(
      reviewPacks(
        levels.filter((entry) => /\.json$/i.test(path) || isInside(named, entry.path)),
        pack,
      ),
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
