import { copyFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { cacheFolder, openCache, pruneCache } from '../../../tools/files/cache.ts';
import { tempFolder } from '../../support/cli.ts';

afterEach(() => void vi.unstubAllEnvs());

async function cacheOfBuild(fingerprint: string) {
  vi.resetModules();
  vi.doMock('../../../tools/files/package.ts', async (original) => {
    const real = await original<{ FINGERPRINT_FILE: string }>();
    return { ...real, packageRoot: () => tempFolder({ [real.FINGERPRINT_FILE]: fingerprint }) };
  });
  return (await import('../../../tools/files/cache.ts')).openCache('pictures');
}

test('another build of the same version does not see what this one cached', async () => {
  vi.stubEnv('WAYOUT_CACHE_DIR', tempFolder());
  (await cacheOfBuild('old')).set('key', 'picture');
  expect((await cacheOfBuild('old')).get('key')?.toString()).toBe('picture');
  expect((await cacheOfBuild('new')).get('key')).toBeUndefined();
});

test('an entry that is damaged anywhere, cut short or under another key is absent', () => {
  vi.stubEnv('WAYOUT_CACHE_DIR', tempFolder());
  const cache = openCache('pictures');
  const data = 'é'.repeat(100);
  cache.set('key', data);
  expect(cache.get('key')?.toString()).toBe(data);
  const path = join(cacheFolder('pictures'), 'key');
  copyFileSync(path, `${path}2`);
  expect(cache.get('key2')).toBeUndefined();
  const whole = readFileSync(path);
  for (let at = 0; at < whole.length; at += 8) {
    for (const damaged of [Buffer.from(whole).fill(0, at, at + 1), whole.subarray(0, at)]) {
      writeFileSync(path, damaged);
      expect(cache.get('key')).toBeUndefined();
    }
  }
});

test('pruning drops old entries, drafts and their empty folders, and nothing else that lies in the cache', async () => {
  const [gone, kept] = ['a', 'b'].map((digit) => `0.0.1-${digit.repeat(32)}`);
  const [stale, fresh] = ['1', '2'].map((digit) => `runs/${digit.repeat(32)}`);
  const old = [`${gone}/${stale}`, `${gone}/runs/.wayout-7-x.tmp`, `${kept}/${stale}`, `mine/${stale}`];
  const root = tempFolder(Object.fromEntries([...old, `${kept}/${fresh}`].map((path) => [path, ''])));
  for (const path of old) utimesSync(join(root, path), 0, 0);
  vi.stubEnv('WAYOUT_CACHE_DIR', root);
  await pruneCache();
  expect(readdirSync(root, { recursive: true }).sort()).toEqual(
    [kept, `${kept}/runs`, `${kept}/${fresh}`, 'mine', 'mine/runs', `mine/${stale}`].map((path) =>
      join(path),
    ),
  );
});
