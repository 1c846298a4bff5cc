import type { Atlas } from '../../game/art/frames.ts';
import { loadAtlas } from '../../game/view/load-atlas.ts';
import type { Portal } from '../player/portal.ts';

/** Null if it cannot be fetched. */
export function atlasOf({ atlasUrl }: Portal): Promise<Atlas | null> {
  return loadAtlas(atlasUrl.replace(/\.json$/, '.png'), atlasUrl).catch(() => null);
}
