import { join } from 'node:path';
import sharp from 'sharp';
import { buildAtlas } from '../../game/art/atlas.ts';
import { ROOT } from './paths.ts';
import { serveScript } from './script-page.ts';

export const atlas = buildAtlas();

/** Serves tests/browser/kits/view.ts with the atlas beside it. */
export async function serveViewPage() {
  const { width, height, pixels, frames } = atlas;
  return serveScript(join(ROOT, 'tests/browser/kits/view.ts'), {
    'atlas.png': await sharp(pixels, { raw: { width, height, channels: 4 } })
      .png()
      .toBuffer(),
    'atlas.json': JSON.stringify({ version: 1, frames }),
  });
}
