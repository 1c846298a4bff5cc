// The one door to sharp. It is slow to load, so a run that finds nothing to draw never opens it.
import { createRequire } from 'node:module';
import type { default as Sharp, Sharp as Pipeline, SharpOptions } from 'sharp';
import { GREEN, RED_AND_BLUE, wordsOf, type Bitmap, type Size } from '../../game/art/bitmap.ts';

/** Rows of RGB bytes. Without alpha, sharp scales a picture about three times as fast. */
export interface Raster extends Size {
  readonly bytes: Uint8Array;
}

export const CHANNELS = 3;

/** Higher levels take much longer for files that are only a little smaller. */
export const COMPRESSION_LEVEL = 2;

let sharp: typeof Sharp | undefined;

export async function openImage(input: Uint8Array | SharpOptions, options?: SharpOptions): Promise<Pipeline> {
  // Its CommonJS build loads sooner than its ES modules.
  sharp ??= createRequire(import.meta.url)('sharp') as typeof Sharp;
  return input instanceof Uint8Array ? sharp(input, options) : sharp(input);
}

export function openBitmap({ width, height, pixels }: Bitmap): Promise<Pipeline> {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.length);
  return openImage(bytes, { raw: { width, height, channels: 4 } });
}

export function openRaster({ width, height, bytes }: Raster): Promise<Pipeline> {
  return openImage(bytes, { raw: { width, height, channels: CHANNELS } });
}

export async function toRaster(pipeline: Pipeline): Promise<Raster> {
  const { data, info } = await pipeline.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, bytes: data };
}

/** Averages each square of four pixels. This commonest reduction is several times as fast here as in sharp. */
export function halved(bitmap: Bitmap): Raster {
  const [width, height] = [bitmap.width / 2, bitmap.height / 2];
  const words = wordsOf(bitmap);
  const bytes = Buffer.allocUnsafe(width * height * CHANNELS);
  for (let y = 0, to = 0; y < height; y++) {
    for (let upper = 4 * y * width, end = upper + 2 * width; upper < end; upper += 2, to += CHANNELS) {
      const a = words[upper];
      const b = words[upper + 1];
      const c = words[upper + 2 * width];
      const d = words[upper + 2 * width + 1];
      const redAndBlue = (a & RED_AND_BLUE) + (b & RED_AND_BLUE) + (c & RED_AND_BLUE) + (d & RED_AND_BLUE);
      bytes[to] = redAndBlue >> 2;
      bytes[to + 1] = ((a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN)) >> 10;
      bytes[to + 2] = redAndBlue >> 18;
    }
  }
  return { width, height, bytes };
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
