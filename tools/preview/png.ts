// Writes painted pixels as a PNG. sharp takes longer to load than a preview takes to draw, and half as long again
// as Node's zlib, which also works off the main thread, to encode one.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { wordsOf, type Bitmap, type Rgb, type Size } from '../../game/art/bitmap.ts';
import { CHANNELS, COMPRESSION_LEVEL, type Raster } from './raster.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits to each of red, green and blue, and then three choices that have only one value. */
const FORMAT = [8, 2, 0, 0, 0];

/** Large enough for most pictures to be deflated in one go. */
const OUTPUT_CHUNK = 512 * 1024;

/** Touching new memory for the first time takes longer than filling it. */
const spareMemory: Buffer[] = [];
const MOST_BYTES_KEPT = 16 * 1024 * 1024;

function chunk(name: string, data: Uint8Array): Uint8Array[] {
  const [head, tail] = [Buffer.alloc(8), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  head.write(name, 4);
  tail.writeUInt32BE(data.length > 0 ? crc32(data, crc32(name)) : crc32(name));
  return [head, data, tail];
}

/** A picture that is put together in the rows that a PNG stores: each a byte that says "unfiltered", then RGB. */
export class PngRows {
  private readonly size: Size;
  private readonly stride: number;
  private readonly memory: Buffer;

  /** Without a background, all of it must be covered. */
  constructor(size: Size, background?: Rgb) {
    this.size = size;
    this.stride = 1 + size.width * CHANNELS;
    const length = this.stride * size.height;
    const spare = spareMemory.pop();
    this.memory = spare && spare.length >= length ? spare : Buffer.allocUnsafeSlow(length);
    const row = Buffer.alloc(this.stride);
    if (background === undefined) for (let at = 0; at < length; at += this.stride) this.memory[at] = 0;
    else this.memory.fill(row.fill(Buffer.of(background >> 16, background >> 8, background), 1), 0, length);
  }

  putRaster({ width, height, bytes }: Raster, left = 0, top = 0): this {
    const length = width * CHANNELS;
    for (let y = 0; y < height; y++)
      this.memory.set(
        bytes.subarray(y * length, (y + 1) * length),
        (top + y) * this.stride + 1 + left * CHANNELS,
      );
    return this;
  }

  /** Its alpha is left out. */
  putBitmap(bitmap: Bitmap, left = 0, top = 0): this {
    const { memory, stride } = this;
    const words = wordsOf(bitmap);
    const view = new DataView(memory.buffer, memory.byteOffset, memory.length);
    for (let y = 0, from = 0; y < bitmap.height; y++) {
      let to = (top + y) * stride + 1 + left * CHANNELS;
      const end = from + bitmap.width;
      // Four pixels make three words.
      for (; from + 4 <= end; from += 4, to += 12) {
        const second = words[from + 1] & 0xffffff;
        const third = words[from + 2] & 0xffffff;
        view.setInt32(to, (words[from] & 0xffffff) | (second << 24), true);
        view.setInt32(to + 4, (second >> 8) | (third << 16), true);
        view.setInt32(to + 8, (third >> 16) | (words[from + 3] << 8), true);
      }
      for (; from < end; from++, to += CHANNELS) memory.writeUIntLE(words[from] & 0xffffff, to, CHANNELS);
    }
    return this;
  }

  /** Nothing can be put in afterwards. */
  async encode(): Promise<Buffer> {
    const { memory, size, stride } = this;
    const options = { level: COMPRESSION_LEVEL, chunkSize: OUTPUT_CHUNK };
    const pixels = await promisify(deflate)(memory.subarray(0, stride * size.height), options);
    if (memory.length <= MOST_BYTES_KEPT) spareMemory.push(memory);
    const header = Buffer.from([...Array<number>(8).fill(0), ...FORMAT]);
    header.writeUInt32BE(size.width);
    header.writeUInt32BE(size.height, 4);
    return Buffer.concat([
      SIGNATURE,
      ...chunk('IHDR', header),
      ...chunk('IDAT', pixels),
      ...chunk('IEND', Buffer.of()),
    ]);
  }
}
