// Works out what a build must change in a folder that may also hold other people's files. It changes nothing itself.
import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { collisionKey } from '../../../game/level/file-names.ts';
import { UserError } from '../../files/errors.ts';
import { hashOf } from '../files.ts';
import type { RecordedFile } from './record.ts';

const MOST_CONFLICTS_NAMED = 5;

/** Stands for a link, a folder where a file belongs, or a file where a folder belongs. */
const OBSTACLE = 'obstacle';

export interface Plan {
  /** Files and folders of earlier builds that now have other capitals, on a disk that ignores them. */
  readonly respelled: readonly (readonly [from: string, to: string])[];
  /** In an order in which no page can be reached before all that it links to is there. */
  readonly written: readonly string[];
  readonly removed: readonly string[];
  /** Files of earlier builds that are no longer needed, but are left because someone has changed them. */
  readonly kept: readonly string[];
}

/** The outermost first. */
export function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [...foldersAbove(parent), parent];
}

const look = (out: string, path: string): Stats | undefined =>
  lstatSync(join(out, path), { throwIfNoEntry: false });

/** Whether a path is a file or folder that can be reached without following any link. */
export function isReachable(out: string, path: string): boolean {
  const isInFolders = foldersAbove(path).every((folder) => look(out, folder)?.isDirectory());
  return isInFolders && look(out, path)?.isSymbolicLink() === false;
}

/** The hash of the file at a path, without following any link; undefined if there is room for one. */
function hashOnDisk(out: string, path: string): string | undefined {
  if (foldersAbove(path).some((folder) => look(out, folder)?.isDirectory() === false)) return OBSTACLE;
  const stats = look(out, path);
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

/** The site may be copied to a host that does tell capitals apart, so the disk must spell each name as the links do. */
function respellings(record: readonly RecordedFile[], wanted: readonly RecordedFile[]): Plan['respelled'] {
  const namesIn = (files: readonly RecordedFile[]): string[] => [
    ...new Set(files.flatMap(([path]) => [...foldersAbove(path), path])),
  ];
  const spellings = new Map(namesIn(wanted).map((path) => [collisionKey(path), path]));
  return namesIn(record).flatMap((from) => {
    const to = spellings.get(collisionKey(from)) ?? from;
    return posix.basename(to) === posix.basename(from) ? [] : [[from, to] as const];
  });
}

export async function planChanges(
  out: string,
  record: readonly RecordedFile[],
  wanted: readonly RecordedFile[],
  { ignoresCase }: { ignoresCase: boolean },
): Promise<Plan> {
  const keyOf = (path: string): string => (ignoresCase ? collisionKey(path) : path);
  const onDisk = new Map<string, string | undefined>();
  for (const [path] of [...wanted, ...record]) {
    if (onDisk.has(path)) continue;
    onDisk.set(path, hashOnDisk(out, path));
    // Ctrl-C is heard only between turns of the event loop.
    await setImmediate();
  }
  const recorded = new Set(record.map(([path, hash]) => `${hash} ${keyOf(path)}`));
  const isThere = (path: string): boolean => onDisk.get(path) !== undefined;
  const isOurs = (path: string): boolean =>
    onDisk.get(path) !== OBSTACLE && recorded.has(`${onDisk.get(path)} ${keyOf(path)}`);

  const changed = wanted.filter(([path, hash]) => onDisk.get(path) !== hash).map(([path]) => path);
  const conflicts = changed.filter((path) => isThere(path) && !isOurs(path));
  refuseConflicts(out, conflicts);

  // Nothing links to a new file yet, but visitors come unasked to those at the top, such as the home page and the feed.
  const turnOf = (path: string): number => {
    if (isThere(path)) return 3;
    if (path === 'index.html') return 2;
    return path.includes('/') ? 0 : 1;
  };
  const wantedKeys = new Set(wanted.map(([path]) => keyOf(path)));
  const oldPaths = new Map(record.map(([path]) => [keyOf(path), path]));
  const leftOver = [...oldPaths.values()].filter((path) => !wantedKeys.has(keyOf(path)) && isThere(path));
  const pagesFirst = (a: string, b: string): number =>
    Number(b.endsWith('.html')) - Number(a.endsWith('.html'));
  return {
    respelled: ignoresCase ? respellings(record, wanted).filter(([from]) => isReachable(out, from)) : [],
    written: changed.sort((a, b) => turnOf(a) - turnOf(b)),
    removed: leftOver.filter(isOurs).sort(pagesFirst),
    kept: leftOver.filter((path) => !isOurs(path)),
  };
}
