import { rm, rmdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { glob } from 'tinyglobby';
import { cacheFolder } from './cache.ts';

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** Only what `openCache` writes, in case the cache was put in a folder that holds more. */
const ENTRY = /[\\/]\d+\.\d+\.\d+[^\\/]*-[\da-f]{32}[\\/][a-z-]+[\\/][\da-f]{16,}$/;

async function removeIfOld(path: string): Promise<void> {
  if (Date.now() - (await stat(path)).mtimeMs < KEPT_FOR_MS) return;
  await rm(path);
  // These fail, as they should, until the last entry has gone.
  await rmdir(dirname(path));
  await rmdir(dirname(dirname(path)));
}

/** Drops the old entries of every build of wayout. One that is still wanted is simply made again. */
export async function pruneCache(): Promise<void> {
  const cwd = dirname(cacheFolder(''));
  const paths = await glob('*/*/*', { cwd, absolute: true, followSymbolicLinks: false });
  await Promise.allSettled(paths.filter((path) => ENTRY.test(path)).map(removeIfOld));
}
