// Writes painted pixels as a PNG. sharp takes longer to load than a preview takes to draw, and half as long again
// as Node's zlib, which also works off the main thread, to encode one.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Canvas, Size } from '../../game/art/bitmap.ts';
import { CHANNELS, COMPRESSION_LEVEL, withMemory } from './raster.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits to each of red, green and blue, and then three choices that have only one value. */
const FORMAT = [8, 2, 0, 0, 0];

/** Large enough for most pictures to be deflated in one go. */
const OUTPUT_CHUNK = 512 * 1024;

function chunk(name: string, data: Uint8Array): Uint8Array[] {
  const [head, tail] = [Buffer.alloc(8), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  head.write(name, 4);
  tail.writeUInt32BE(data.length > 0 ? crc32(data, crc32(name)) : crc32(name));
  return [head, data, tail];
}

async function encode({ width, height }: Size, rows: Uint8Array): Promise<Buffer> {
  const pixels = await promisify(deflate)(rows, { level: COMPRESSION_LEVEL, chunkSize: OUTPUT_CHUNK });
  const header = Buffer.from([...Array<number>(8).fill(0), ...FORMAT]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('IDAT', pixels),
    ...chunk('IEND', Buffer.of()),
  ]);
}

/**
 * `paint` must cover the whole picture. It paints in the rows that a PNG stores: each a byte that says
 * "unfiltered", and then RGB. `reuse` may paint on, once they are encoded.
 */
export function drawPng(
  { width, height }: Size,
  paint: (picture: Canvas) => void | Promise<void>,
  reuse?: (picture: Canvas) => void,
): Promise<Buffer> {
  const stride = 1 + width * CHANNELS;
  return withMemory(stride * height, async (memory) => {
    const rows = new Uint8Array(memory, 0, stride * height);
    for (let y = 0; y < height; y++) rows[y * stride] = 0;
    const picture = { width, height, pixels: new Uint8ClampedArray(memory, 1), channels: CHANNELS, stride };
    await paint(picture);
    const png = await encode(picture, rows);
    reuse?.(picture);
    return png;
  });
}
