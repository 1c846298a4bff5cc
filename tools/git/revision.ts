// A commit as a tree of files, so that the one loader can read a pack as it was. Nothing is checked out.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { quoted } from '../../game/level/words.ts';
import { UserError } from '../files/errors.ts';
import { memoryTree, type MemoryFile } from '../files/memory.ts';
import { displayPath, isInside } from '../files/paths.ts';
import { disk, type FileTree } from '../files/tree.ts';
import { askGit, runGit } from './run.ts';

interface Revision {
  readonly tree: FileTree;
  /** Where the folder that was asked for lies in that tree. */
  readonly folder: string;
  /** Why comparing with it may mislead. */
  readonly caveat?: string;
}

interface Blob {
  readonly path: string;
  readonly id: string;
  readonly size: number;
  readonly isLink: boolean;
}

const LINK_MODE = '120000';
const PACK_FILE = /\.(txt|json|png|md|svg)$/i;

function git(cwd: string, args: string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = runGit(cwd, args, input);
  if (status === 0) return stdout;
  const complaint = error ? `it could not be run (${error.message})` : String(stderr).replace(/^fatal: /, '');
  throw new UserError(
    `--since needs git to read ${displayPath(cwd)}, but: ${complaint.replace(/\s+/g, ' ').trim()}`,
  );
}

const fieldsOf = (output: Buffer): string[] => String(output).split('\0').filter(Boolean);

/** The folder, or the nearest above it if it has been deleted. */
function nearestPresent(folder: string): string {
  return existsSync(folder) ? folder : nearestPresent(dirname(folder));
}

/** Where the current branch parted from the ref, so that what happened there since is not taken for a change here. */
function startingCommit(top: string, ref: string): { commit: string; caveat?: string } {
  const commit = askGit(top, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  if (!commit)
    throw new UserError(
      `Git knows no commit ${quoted(ref)} here. Check its name, and in a shallow clone fetch it first.`,
    );
  const parting = askGit(top, 'merge-base', commit, 'HEAD');
  if (parting) return { commit: parting };
  const caveat = `Git cannot see where this branch parted from ${quoted(ref)}, so what was done there since looks undone here. In a shallow clone, run "git fetch --unshallow".`;
  return { commit, caveat };
}

function blobsOf(top: string, commit: string): Blob[] {
  return fieldsOf(git(top, ['ls-tree', '-r', '-z', '--long', commit])).flatMap((entry) => {
    const tab = entry.indexOf('\t');
    const [mode, type, id, size] = entry.slice(0, tab).split(/ +/);
    const [path, isLink] = [join(top, entry.slice(tab + 1)), mode === LINK_MODE];
    return type === 'blob' && (isLink || PACK_FILE.test(path))
      ? { path, id, size: Number(size), isLink }
      : [];
  });
}

function contentsOf(top: string, blobs: readonly Blob[]): Map<Blob, Buffer> {
  const output = git(top, ['cat-file', '--batch'], blobs.map(({ id }) => `${id}\n`).join(''));
  let end = -1;
  return new Map(
    blobs.map((blob) => {
      const start = output.indexOf('\n', end + 1) + 1;
      end = start + blob.size;
      return [blob, output.subarray(start, end)];
    }),
  );
}

function filesOf(top: string, commit: string, folder: string): Record<string, MemoryFile> {
  const blobs = blobsOf(top, commit);
  const changedNames = fieldsOf(git(top, ['diff', '--name-only', '--no-renames', '-z', commit, '--']));
  const changed = new Set(changedNames.map((name) => join(top, name)));
  const isSurelyRead = ({ path, size, isLink }: Blob): boolean =>
    isLink || (changed.has(path) && isInside(folder, path) && size <= MAX_FILE_BYTES);
  const fetched = contentsOf(top, blobs.filter(isSurelyRead));
  const read = (blob: Blob): Uint8Array =>
    // The working copy of an unchanged file has been through git's filters, such as that for line ends.
    !changed.has(blob.path) && existsSync(blob.path)
      ? readFileSync(blob.path)
      : (fetched.get(blob) ?? contentsOf(top, [blob]).get(blob)!);
  const fileOf = (blob: Blob): MemoryFile =>
    blob.isLink ? { link: String(fetched.get(blob)) } : { size: blob.size, read: () => read(blob) };
  return Object.fromEntries(blobs.map((blob) => [blob.path, fileOf(blob)]));
}

/** The repository round a folder, as it was where the working tree parted from `ref`. What lies outside it is as it is now. */
export function revisionAround(given: string, ref: string): Revision {
  const present = nearestPresent(given);
  const top = resolve(String(git(present, ['rev-parse', '--show-toplevel'])).replace(/\n$/, ''));
  const folder = join(realpathSync.native(present), relative(present, given));
  const { commit, caveat } = startingCommit(top, ref);
  const committed = memoryTree(filesOf(top, commit, folder));
  const treeOf = (path: string): FileTree => (isInside(top, path) ? committed : disk);
  const tree: FileTree = {
    stat: (path) => treeOf(path).stat(path),
    list: (path) => treeOf(path).list(path),
    read: (path) => treeOf(path).read(path),
    realPath: (path) => treeOf(path).realPath(path),
  };
  return { tree, folder, caveat };
}
