import { afterEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../support/cli.ts';

afterEach(() => void vi.unstubAllEnvs());

async function cacheOfBuild(fingerprint: string) {
  vi.resetModules();
  vi.doMock('../../../tools/project/package.ts', async (original) => {
    const real = await original<{ FINGERPRINT_FILE: string }>();
    return { ...real, packageRoot: () => tempFolder({ [real.FINGERPRINT_FILE]: fingerprint }) };
  });
  return (await import('../../../tools/project/cache.ts')).openCache('pictures');
}

test('another build of the same version does not see what this one cached', async () => {
  vi.stubEnv('WAYOUT_CACHE_DIR', tempFolder());
  (await cacheOfBuild('old')).set('key', 'picture');
  expect((await cacheOfBuild('old')).get('key')?.toString()).toBe('picture');
  expect((await cacheOfBuild('new')).get('key')).toBeUndefined();
});
