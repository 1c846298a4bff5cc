// Checks a PNG without decoding it, so that `lint` need not load an image library.
import crc32 from 'crc-32';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const MAX_SIDE = 8192;
const MAX_PIXELS = 4096 * 4096;

/** A chunk is its length, its type, its data, and a checksum of the type and the data. Each but the data is a word. */
const WORD = 4;
const [WIDTH_AT, HEIGHT_AT] = [16, 20];

export const DAMAGED_IMAGE = 'is damaged';

export const isPng = (bytes: Buffer): boolean =>
  bytes.toString('latin1', 0, WORD) === SIGNATURE.slice(0, WORD);

function isWhole(bytes: Buffer): boolean {
  if (!bytes.toString('latin1', 0, WIDTH_AT).startsWith(`${SIGNATURE}\0\0\0\rIHDR`)) return false;
  let hasPixels = false;
  for (let at = SIGNATURE.length; at + 3 * WORD <= bytes.length;) {
    const end = at + 2 * WORD + bytes.readUInt32BE(at);
    if (end + WORD > bytes.length || crc32.buf(bytes.subarray(at + WORD, end)) !== bytes.readInt32BE(end))
      return false;
    const type = bytes.toString('latin1', at + WORD, at + 2 * WORD);
    if (type === 'IEND') return hasPixels;
    hasPixels ||= type === 'IDAT';
    at = end + WORD;
  }
  return false;
}

/** Or else why it cannot be used, as the end of a sentence about it. */
export function sizeOfPng(bytes: Buffer): { width: number; height: number } | string {
  if (!isPng(bytes)) return 'is not a PNG';
  if (bytes.length < HEIGHT_AT + WORD) return DAMAGED_IMAGE;
  const [width, height] = [bytes.readUInt32BE(WIDTH_AT), bytes.readUInt32BE(HEIGHT_AT)];
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS)
    return `is ${width}×${height} pixels, past the limit of ${MAX_SIDE} a side and 16 million in all`;
  return width * height > 0 && isWhole(bytes) ? { width, height } : DAMAGED_IMAGE;
}
