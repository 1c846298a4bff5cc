// The one door to sharp. It is slow to load, so a run that finds nothing to draw never opens it.
import { createRequire } from 'node:module';
import type { default as Sharp, Sharp as Pipeline, SharpOptions } from 'sharp';
import { offsetOf, type Bitmap, type Canvas, type Size } from '../../game/art/bitmap.ts';

/** Rows of RGB bytes. Without alpha, sharp scales a picture about three times as fast. */
export interface Raster extends Canvas {
  readonly channels: typeof CHANNELS;
  readonly stride?: undefined;
}

export const CHANNELS = 3;

export function createRaster({ width, height }: Size, memory?: ArrayBuffer): Raster {
  const length = width * height * CHANNELS;
  const pixels = new Uint8ClampedArray(memory ?? new ArrayBuffer(length), 0, length);
  return { width, height, pixels, channels: CHANNELS };
}

/** Touching new memory for the first time takes longer than painting it. */
const spareMemory: ArrayBuffer[] = [];
const MOST_BYTES_KEPT = 16 * 1024 * 1024;

/** Lends out more than so many bytes, which may hold anything, until `use` is done. */
export async function withMemory<T>(length: number, use: (memory: ArrayBuffer) => Promise<T>): Promise<T> {
  const spare = spareMemory.pop();
  const memory = spare && spare.byteLength > length ? spare : new ArrayBuffer(length + 1);
  const result = await use(memory);
  if (length <= MOST_BYTES_KEPT) spareMemory.push(memory);
  return result;
}

/** Higher levels take much longer for files that are only a little smaller. */
export const COMPRESSION_LEVEL = 2;

let sharp: typeof Sharp | undefined;

export async function openImage(input: Uint8Array | SharpOptions, options?: SharpOptions): Promise<Pipeline> {
  // Its CommonJS build loads sooner than its ES modules.
  sharp ??= createRequire(import.meta.url)('sharp') as typeof Sharp;
  return input instanceof Uint8Array ? sharp(input, options) : sharp(input);
}

export function openBitmap({ width, height, pixels, channels }: Bitmap | Raster): Promise<Pipeline> {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.length);
  return openImage(bytes, { raw: { width, height, channels: channels ?? 4 } });
}

export async function toRaster(pipeline: Pipeline): Promise<Raster> {
  const { data, info } = await pipeline.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  return { width: info.width, height: info.height, pixels, channels: CHANNELS };
}

/** Parts of a pixel read as one little-endian number. Red and blue lie far enough apart to be summed together. */
const RED_AND_BLUE = 0xff00ff;
const GREEN = 0x00ff00;

/**
 * Averages each square of four pixels. This commonest reduction is several times as fast here as in sharp.
 * It reads four bytes at a time, so the picture must lie in the memory of `withMemory`, which has one to spare.
 */
export function halved(whole: Canvas): Raster {
  const half = createRaster({ width: whole.width / 2, height: whole.height / 2 });
  const view = new DataView(whole.pixels.buffer, whole.pixels.byteOffset);
  const [right, down] = [offsetOf(whole, 1, 0), offsetOf(whole, 0, 1)];
  const bytes = new Uint8Array(half.pixels.buffer);
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let x = 0, from = 2 * y * down; x < half.width; x++, from += 2 * right, to += CHANNELS) {
      const a = view.getInt32(from, true);
      const b = view.getInt32(from + right, true);
      const c = view.getInt32(from + down, true);
      const d = view.getInt32(from + down + right, true);
      const redAndBlue = (a & RED_AND_BLUE) + (b & RED_AND_BLUE) + (c & RED_AND_BLUE) + (d & RED_AND_BLUE);
      bytes[to] = redAndBlue >> 2;
      bytes[to + 1] = ((a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN)) >> 10;
      bytes[to + 2] = redAndBlue >> 18;
    }
  }
  return half;
}

export async function toBitmap(pipeline: Pipeline): Promise<Bitmap> {
  const raw = pipeline.toColourspace('srgb').ensureAlpha().raw();
  const { data, info } = await raw.toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: new Uint8ClampedArray(data) };
}

export function toPng(pipeline: Pipeline): Promise<Buffer> {
  return pipeline.png({ compressionLevel: COMPRESSION_LEVEL }).toBuffer();
}

/** For pictures that are scaled smoothly anyway: several times smaller than a PNG, and quicker to make. */
export function toJpeg(pipeline: Pipeline, chromaSubsampling = '4:4:4'): Promise<Buffer> {
  // Optimised coding would double the time.
  return pipeline.jpeg({ quality: 82, optimiseCoding: false, chromaSubsampling }).toBuffer();
}
