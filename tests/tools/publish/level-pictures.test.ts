import { rmSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { disk } from '../../../tools/files/tree.ts';
import { artOf } from '../../../tools/preview/art.ts';
import { fitted, renderPreview } from '../../../tools/preview/preview.ts';
import { toJpeg } from '../../../tools/preview/raster.ts';
import { THUMBNAIL_SIZE } from '../../../tools/publish/catalog.ts';
import { hashOf } from '../../../tools/publish/files.ts';
import { picturesOf } from '../../../tools/publish/levels/pictures.ts';
import { tempFolder } from '../../support/cli.ts';
import { generateMap } from '../../support/maps.ts';

afterEach(() => void vi.unstubAllEnvs());

test('pictures from one painting equal those made apart, even after the cache is deleted', async () => {
  const cache = tempFolder();
  vi.stubEnv('WAYOUT_CACHE_DIR', cache);
  const level = readLevel(generateMap(80, 55, 1));
  const art = await artOf({ registry: level.registry, tree: disk });
  const details = { id: 'a', title: 'A', tagline: '', theme: 'frost' };
  const pictures = await picturesOf({ art, read: () => level, details, marks: [] });
  await picturesOf({ art, read: () => level, details: { ...details, title: 'B' }, marks: [] });
  rmSync(cache, { recursive: true });

  for (const { hash, read } of Object.values(pictures)) expect(hashOf(await read())).toBe(hash);
  const scene = { atlas: art.atlas, level, details };
  expect(pictures['preview.png'].hash).toBe(hashOf(await renderPreview(scene)));
  expect(pictures['thumbnail.jpg'].hash).toBe(hashOf(await toJpeg(await fitted(scene, THUMBNAIL_SIZE))));
});
