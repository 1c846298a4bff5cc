import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { FINGERPRINT_FILE, packageRoot, VERSION } from './package.ts';
import { writeAtomic } from './write.ts';

export interface Cache {
  get(key: string): Buffer | undefined;
  set(key: string, data: string | Uint8Array): void;
}

/** 32 hexadecimal digits that stand for these parts, in this order. */
export function contentHash(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

let fingerprint: string | undefined;

/**
 * A folder of the user's cache, outside both the pack and the package. It may not exist yet.
 * Each build of wayout has its own, as an install from git changes the code but not the version.
 */
export function cacheFolder(name: string): string {
  const { WAYOUT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const root =
    WAYOUT_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'wayout');
  fingerprint ??= readFileSync(join(packageRoot(), FINGERPRINT_FILE), 'utf8');
  return resolve(root, `${VERSION}-${fingerprint}`, name);
}

/** Files named by a content hash. A cache only saves time, so one that cannot be read or written is just empty. */
export function openCache(name: string): Cache {
  const folder = cacheFolder(name);
  const attempt = <T>(action: () => T): T | undefined => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  return {
    get: (key) => attempt(() => readFileSync(join(folder, key))),
    set: (key, data) => attempt(() => writeAtomic(join(folder, key), data)),
  };
}
