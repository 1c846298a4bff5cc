import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeError, UserError } from './errors.ts';
import { displayPath } from './paths.ts';

/**
 * Replaces a file whole or not at all, keeping its mode and any link to it, and makes its folder.
 * `durable` waits for the disk, for files that cannot be made again.
 * (The write-file-atomic package takes a short write on a full disk for a whole one.)
 */
export function writeAtomic(path: string, data: string | Uint8Array, { durable = false } = {}): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync(path) : path;
  const draft = join(dirname(target), `.wayout-${Math.random().toString(36).slice(2)}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, data, { flag: 'wx', flush: durable });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    const reason = describeError(Object.assign(error as Error, { path: undefined }));
    throw new UserError(`${displayPath(path)} could not be written: ${reason}`);
  }
}
