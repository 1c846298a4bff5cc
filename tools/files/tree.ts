// All that loading a pack asks of the place where its files are.
import { readdirSync, readFileSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { decodeText, type DecodedText } from '../lint/decode.ts';
import { UserError } from './errors.ts';
import { displayPath, isInside } from './paths.ts';

export type Kind = 'file' | 'folder' | 'link' | 'other';

export interface FileStats {
  readonly kind: Kind;
  readonly size: number;
}

/** Paths are absolute. Failures are thrown as Node throws them, with a `code` and a `path`. */
export interface FileTree {
  /** Follows links. Undefined if nothing is there. */
  stat(path: string): FileStats | undefined;
  /** In any order, and without following links. */
  list(folder: string): { readonly name: string; readonly kind: Kind }[];
  read(path: string): Uint8Array;
  realPath(path: string): string;
}

const NOTHING_THERE = ['ENOENT', 'ENOTDIR', 'ELOOP'];

function kindOf(entry: Dirent | Stats): Kind {
  if (entry.isSymbolicLink()) return 'link';
  if (entry.isDirectory()) return 'folder';
  return entry.isFile() ? 'file' : 'other';
}

export const disk: FileTree = {
  stat(path) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats && { kind: kindOf(stats), size: stats.size };
    } catch (error) {
      if (NOTHING_THERE.includes((error as NodeJS.ErrnoException).code!)) return undefined;
      throw error;
    }
  },
  list: (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
  read: (path) => readFileSync(path),
  // Only the native one gives the stored letter case on macOS and Windows, and undoes Windows' short names.
  realPath: (path) => realpathSync.native(path),
};

/** Where nothing is there, following the path throws the true cause, such as links that lead in a circle. */
export function statExisting(tree: FileTree, path: string): FileStats {
  return tree.stat(path) ?? tree.stat(tree.realPath(path))!;
}

/** Null, without reading it, for a file past the size limit. */
export function readBytes(tree: FileTree, path: string): Uint8Array | null {
  const stats = statExisting(tree, path);
  if (stats.kind !== 'file') throw new UserError(`${displayPath(path)}: not a regular file`);
  return stats.size > MAX_FILE_BYTES ? null : tree.read(path);
}

/** Null, without reading it, for a file past the size limit. */
export function readText(tree: FileTree, path: string): DecodedText | null {
  const bytes = readBytes(tree, path);
  return bytes && decodeText(bytes);
}

/** Whether a path that exists leads out of the folder once links are followed. */
export function leadsOutside(tree: FileTree, folder: string, path: string): boolean {
  return !isInside(tree.realPath(folder), tree.realPath(path));
}
