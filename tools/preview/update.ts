import { existsSync, readFileSync } from 'node:fs';
import type { Level } from '../../game/level/level.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { contentHash, openCache } from '../files/cache.ts';
import { writeAtomic } from '../files/write.ts';
import type { Art } from './art.ts';
import { previewKey, renderPreview, type PreviewOptions } from './preview.ts';

/**
 * Makes the file at `path` the level's preview, and tells whether that changed it. The cache knows which bytes
 * each preview came out as, so a file that still has them is not drawn again and one that was altered is.
 */
export async function updatePreview(
  path: string,
  { art, level, details }: { art: Art; level: Level; details: Scene['details'] },
  options: PreviewOptions,
): Promise<boolean> {
  const outcomes = openCache('preview-hashes');
  const key = previewKey(art, level, details, options);
  const present = existsSync(path) ? contentHash(readFileSync(path)) : undefined;
  if (present && present === outcomes.get(key)?.toString()) return false;

  const png = await renderPreview({ atlas: art.atlas, level, details }, options);
  const drawn = contentHash(png);
  outcomes.set(key, drawn);
  if (drawn !== present) writeAtomic(path, png);
  return drawn !== present;
}
