// Writes a site into a folder that may also hold other people's files.
import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../files/errors.ts';
import { writeAtomic } from '../../files/write.ts';
import { contentOf, hashOf, hashOfFile, type Files } from '../files.ts';
import { readRecord, writeRecord, type RecordedFile } from './record.ts';

const MOST_CONFLICTS_NAMED = 5;

/** Stands for a link, a folder where a file belongs, or a file where a folder belongs. */
const OBSTACLE = 'obstacle';

export interface Written {
  readonly written: number;
  readonly removed: number;
  /** Files of earlier builds that are no longer needed, but were left because someone has changed them. */
  readonly kept: readonly string[];
}

function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [...foldersAbove(parent), parent];
}

/** The hash of the file at a path, without following any link; undefined if there is room for one. */
function hashOnDisk(out: string, path: string): string | undefined {
  const look = (name: string): Stats | undefined => lstatSync(join(out, name), { throwIfNoEntry: false });
  if (foldersAbove(path).some((folder) => look(folder)?.isDirectory() === false)) return OBSTACLE;
  const stats = look(path);
  return stats && (stats.isFile() ? hashOf(readFileSync(join(out, path))) : OBSTACLE);
}

function refuseConflicts(out: string, paths: readonly string[]): void {
  if (paths.length === 0) return;
  const more = paths.length > MOST_CONFLICTS_NAMED ? ` and ${paths.length - MOST_CONFLICTS_NAMED} more` : '';
  throw new UserError(
    `${out} holds files in the way that wayout did not write, or that were changed since: ` +
      `${paths.slice(0, MOST_CONFLICTS_NAMED).join(', ')}${more}. Nothing was written. Move them, or choose another --out.`,
  );
}

async function removeWithEmptyFolders(out: string, paths: readonly string[]): Promise<void> {
  for (const path of paths) await rm(join(out, path), { force: true });
  const deepestFirst = [...new Set(paths.flatMap(foldersAbove))].sort().reverse();
  // This fails, as it should, on a folder that still holds something.
  for (const folder of deepestFirst) await rmdir(join(out, folder)).catch(() => {});
}

/**
 * Files are written in the order given, and the stale ones go only after that. With pages after what they load,
 * the folder holds a site that works at every moment, and a build that was cut short can simply be run again.
 */
export async function writeSite(out: string, files: Files): Promise<Written> {
  const record = readRecord(out);
  const recorded = new Set(record.map(([path, hash]) => `${hash} ${path}`));
  const wanted = [...files].map(([path, file]): RecordedFile => [path, hashOfFile(file)]);
  const paths = new Set([...files.keys(), ...record.map(([path]) => path)]);
  const onDisk = new Map([...paths].map((path) => [path, hashOnDisk(out, path)]));
  const isOurs = (path: string): boolean =>
    onDisk.get(path) !== OBSTACLE && recorded.has(`${onDisk.get(path)} ${path}`);

  const changed = wanted.filter(([path, hash]) => onDisk.get(path) !== hash).map(([path]) => path);
  refuseConflicts(
    out,
    changed.filter((path) => onDisk.get(path) && !isOurs(path)),
  );

  writeRecord(out, [...record, ...wanted]);
  for (const path of changed) {
    writeAtomic(join(out, path), await contentOf(files.get(path)!));
    // Ctrl-C is heard only between turns of the event loop.
    await setImmediate();
  }
  const leftOver = [...paths].filter((path) => !files.has(path) && onDisk.get(path));
  const stale = leftOver.filter(isOurs);
  await removeWithEmptyFolders(out, stale);
  writeRecord(out, wanted);
  return { written: changed.length, removed: stale.length, kept: leftOver.filter((path) => !isOurs(path)) };
}
