import { join } from 'node:path';
import { buildAtlas } from '../../game/art/atlas.ts';
import { atlasFiles } from '../../tools/preview/art.ts';
import { ROOT } from './paths.ts';
import { serveScript } from './script-page.ts';

export const atlas = buildAtlas();

/** Serves tests/browser/kits/view.ts with the atlas beside it. */
export async function serveViewPage() {
  return serveScript(join(ROOT, 'tests/browser/kits/view.ts'), atlasFiles(atlas));
}
