// The one door to sharp. It is slow to load, so a run that finds nothing to draw never opens it.
import type { default as Sharp, Sharp as Pipeline, SharpOptions } from 'sharp';
import type { Bitmap } from '../../game/art/bitmap.ts';
import { VOID } from '../../game/art/frames.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Rows of RGB bytes. Without alpha, sharp scales a picture about three times as fast. */
export interface Raster extends Size {
  readonly bytes: Uint8Array;
}

export const CHANNELS = 3;

export const BACKGROUND = { r: VOID >> 16, g: (VOID >> 8) & 255, b: VOID & 255 };

/** Higher levels take much longer for files that are only a little smaller. */
const COMPRESSION_LEVEL = 2;

let loading: Promise<typeof Sharp> | undefined;

export async function openImage(input: Uint8Array, options?: SharpOptions): Promise<Pipeline> {
  loading ??= import('sharp').then((module) => module.default);
  return (await loading)(input, options);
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
  const { pixels } = bitmap;
  const below = bitmap.width * 4;
  const bytes = Buffer.allocUnsafe(width * height * CHANNELS);
  for (let y = 0, to = 0; y < height; y++) {
    for (let at = 2 * y * below, end = at + below; at < end; at += 8) {
      for (let from = at; from < at + CHANNELS; from++) {
        bytes[to++] =
          (pixels[from] + pixels[from + 4] + pixels[from + below] + pixels[from + below + 4] + 2) >> 2;
      }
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
export function toJpeg(pipeline: Pipeline): Promise<Buffer> {
  return pipeline.jpeg({ quality: 82, chromaSubsampling: '4:4:4' }).toBuffer();
}
