import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterEach, expect, test, vi } from 'vitest';
import { pruneCache } from '../../../tools/project/prune-cache.ts';
import { tempFolder } from '../../support/cli.ts';

afterEach(() => void vi.unstubAllEnvs());

test('drops old entries and their empty folders, and nothing else that lies in the cache', async () => {
  const [gone, kept] = ['a', 'b'].map((digit) => `0.0.1-${digit.repeat(32)}`);
  const [stale, fresh] = ['1', '2'].map((digit) => `runs/${digit.repeat(32)}`);
  const old = [`${gone}/${stale}`, `${kept}/${stale}`, `mine/${stale}`];
  const cwd = tempFolder(Object.fromEntries([...old, `${kept}/${fresh}`].map((path) => [path, ''])));
  for (const path of old) utimesSync(join(cwd, path), 0, 0);
  vi.stubEnv('WAYOUT_CACHE_DIR', cwd);
  await pruneCache();
  expect(globSync('**', { cwd }).sort()).toEqual([`${kept}/${fresh}`, `mine/${stale}`]);
  expect(readdirSync(cwd)).not.toContain(gone);
});
