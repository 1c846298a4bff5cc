import { chmodSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeError, UserError } from './errors.ts';
import { displayPath } from './paths.ts';

/**
 * Replaces a file whole or not at all, keeping its mode, and makes its folder. A link in its place is
 * replaced and not followed, since it may have come with a stranger's pack.
 * `durable` waits for the disk, for files that cannot be made again.
 * (The write-file-atomic package takes a short write on a full disk for a whole one.)
 */
export function writeAtomic(path: string, data: string | Uint8Array, { durable = false } = {}): void {
  const existing = lstatSync(path, { throwIfNoEntry: false });
  const draft = join(dirname(path), `.wayout-${Math.random().toString(36).slice(2)}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, data, { flag: 'wx', flush: durable });
    if (existing?.isFile()) chmodSync(draft, existing.mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    const reason = describeError(Object.assign(error as Error, { path: undefined }));
    throw new UserError(`${displayPath(path)} could not be written: ${reason}`);
  }
}

/** Changes a file that was read from a pack, and so is known to lie inside it. A link to it stays a link. */
export function rewriteFile(path: string, text: string): void {
  writeAtomic(realpathSync(path), text, { durable: true });
}
