import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { lstat, readdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { FINGERPRINT_FILE, packageRoot, VERSION } from './package.ts';
import { DRAFT_NAME, writeAtomic } from './write.ts';

interface Cache {
  /** Exactly what was set, or nothing. */
  get(key: string): Buffer | undefined;
  set(key: string, data: string | Uint8Array): void;
}

const HASH_LENGTH = 32;
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** The names of a build's folder, a cache in it, and an entry. The cache may be in a folder that holds more. */
const OWN_NAMES = [
  /^\d+\.\d+\.\d+.*-[\da-f]{32}$/,
  /^[a-z-]+$/,
  new RegExp(`^[\\da-f]{16,}$|${DRAFT_NAME.source}`),
];

/** Hexadecimal digits that stand for these parts, in this order. */
export function contentHash(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, HASH_LENGTH);
}

let fingerprint: string | undefined;

/**
 * A folder of the user's cache, outside both the pack and the package. It may not exist yet.
 * Each build of wayout has its own, as an install from git changes the code but not the version.
 */
export function cacheFolder(name: string): string {
  const root = process.env.WAYOUT_CACHE_DIR || envPaths('wayout', { suffix: '' }).cache;
  fingerprint ??= readFileSync(join(packageRoot(), FINGERPRINT_FILE), 'utf8');
  return resolve(root, `${VERSION}-${fingerprint}`, name);
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Files named by a content hash. Each starts with a line that holds a hash of its key and data, so that damage
 * is noticed. A cache only saves time, so an entry that is damaged or cannot be read or written is just absent.
 */
export function openCache(name: string): Cache {
  const folder = cacheFolder(name);
  const sealOf = (key: string, data: Uint8Array): Buffer => Buffer.from(`${contentHash(key, data)}\n`);
  return {
    get(key) {
      const entry = attempt(() => readFileSync(join(folder, key)));
      if (!entry) return undefined;
      const [seal, data] = [entry.subarray(0, HASH_LENGTH + 1), entry.subarray(HASH_LENGTH + 1)];
      return seal.equals(sealOf(key, data)) ? data : undefined;
    },
    set(key, data) {
      const bytes = Buffer.from(data);
      attempt(() => writeAtomic(join(folder, key), Buffer.concat([sealOf(key, bytes), bytes])));
    },
  };
}

async function prune(folder: string, [ownName, ...deeper]: readonly RegExp[]): Promise<void> {
  const names = (await readdir(folder)).filter((name) => ownName.test(name));
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(folder, name);
      const stats = await lstat(path);
      if (deeper.length === 0 && Date.now() - stats.mtimeMs > KEPT_FOR_MS) await rm(path);
      // `rmdir` fails, as it should, until the last entry has gone.
      if (deeper.length > 0 && stats.isDirectory()) await prune(path, deeper).then(() => rmdir(path));
    }),
  );
}

/** Drops the old entries of every build of wayout. One that is still wanted is simply made again. */
export async function pruneCache(): Promise<void> {
  await prune(dirname(cacheFolder('')), OWN_NAMES).catch(() => {});
}
