import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { reasonOf, UserError } from './errors.ts';
import { displayPath, foldersUpFrom } from './paths.ts';

/** A file that is still being written, with the id of the process that writes it. */
export const DRAFT_NAME = /^\.wayout-(?:(\d+)-)?[\da-z]+\.tmp$/;
/** After this long a draft is abandoned, even if some other process has been given its writer's id. */
const LONGEST_WRITE_MS = 10 * 60 * 1000;

const sweptFolders = new Set<string>();

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the drafts that killed processes left in a folder. Each folder is looked at once in a run. */
export function removeAbandonedDrafts(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  try {
    for (const name of readdirSync(folder).filter((name) => DRAFT_NAME.test(name))) {
      const writer = DRAFT_NAME.exec(name)![1];
      const age = Date.now() - lstatSync(join(folder, name)).mtimeMs;
      if (!writer || !isRunning(Number(writer)) || age > LONGEST_WRITE_MS) rmSync(join(folder, name));
    }
  } catch {
    // Tidying up must not stop the work. What is left goes in a later run.
  }
}

/** Makes one folder at a time, because Node's `recursive` reports a read-only or full disk as "no such file". */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  for (const missing of foldersUpFrom(resolve(folder)).reverse()) {
    try {
      if (!existsSync(missing)) mkdirSync(missing);
    } catch (error) {
      // Another process may have made it meanwhile.
      if (!existsSync(missing))
        throw new UserError(`The folder ${displayPath(missing)} could not be made: ${reasonOf(error)}`);
    }
  }
}

/** On Windows a file cannot be renamed or replaced while a virus scanner or an indexer has it open. */
const BLOCKED_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];
/** About two and a half seconds in all. */
const RENAME_WAITS_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Waits without giving way to other work, so that a row of renames stays one step. */
export function renamePatiently(from: string, to: string): void {
  for (const wait of process.platform === 'win32' ? RENAME_WAITS_MS : []) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!BLOCKED_ON_WINDOWS.includes((error as NodeJS.ErrnoException).code!)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}

/**
 * Replaces a file whole or not at all, keeping its mode, and makes its folder. A link in its place is
 * replaced and not followed, since it may have come with a stranger's pack.
 * `durable` waits for the disk, for files that cannot be made again.
 * (The write-file-atomic package takes a short write on a full disk for a whole one.)
 */
export function writeAtomic(path: string, data: string | Uint8Array, { durable = false } = {}): void {
  const folder = dirname(path);
  makeFolder(folder);
  removeAbandonedDrafts(folder);
  const draft = join(folder, `.wayout-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    writeFileSync(draft, data, { flag: 'wx', flush: durable });
    if (existing?.isFile()) chmodSync(draft, existing.mode);
    renamePatiently(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UserError(`${displayPath(path)} could not be written: ${reasonOf(error)}`);
  }
}

/** Changes a file that was read from a pack, and so is known to lie inside it. A link to it stays a link. */
export function rewriteFile(path: string, text: string): void {
  writeAtomic(realpathSync(path), text, { durable: true });
}

/** JSON as a person would type it, for a file that they will edit. */
export function jsonText(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
