import { readFileSync, statSync } from 'node:fs';
import { FILE_LIMIT_IN_WORDS, MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { plural } from '../../game/level/words.ts';

const MAX_HEIGHT = 512;

const PNG_SIGNATURE = '\x89PNG';
/** A PNG's header has its size at a fixed place, so `lint` need not load an image library. */
const [WIDTH_AT, HEIGHT_AT, SIZE_END] = [16, 20, 24];

export const DAMAGED_IMAGE = 'is damaged. Save it again as a PNG.';

/** Why a file cannot be a tile's image, as the end of a sentence about it. */
export function imageFault(path: string, variants: number): string | undefined {
  if (statSync(path).size > MAX_FILE_BYTES) return `is larger than ${FILE_LIMIT_IN_WORDS}.`;
  const bytes = readFileSync(path);
  if (bytes.toString('latin1', 0, PNG_SIGNATURE.length) !== PNG_SIGNATURE) return 'is not a PNG.';
  if (bytes.length < SIZE_END || !bytes.subarray(0, WIDTH_AT).includes('IHDR')) return DAMAGED_IMAGE;
  const [width, height] = [bytes.readUInt32BE(WIDTH_AT), bytes.readUInt32BE(HEIGHT_AT)];
  if (height > MAX_HEIGHT) return `is ${height} pixels high; the limit is ${MAX_HEIGHT}.`;
  if (width === height * variants) return undefined;
  const wanted = `${plural(variants, 'square picture')} would be ${height * variants}×${height}`;
  return `is ${width}×${height} pixels, but ${wanted}. A tile's variants stand side by side.`;
}
