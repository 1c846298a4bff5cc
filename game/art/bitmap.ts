import { PALETTE, type Colour } from './palette.ts';
import type { Sprite } from './sprite.ts';

/** A colour as 0xRRGGBB. */
export type Rgb = number;

/** Of `#rgb` or `#rrggbb`. */
export function rgbOf(colour: string): Rgb {
  return parseInt((colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour).slice(1), 16);
}

export function cssColour(colour: Rgb): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of pixels. */
export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** Rows of RGBA bytes, as a canvas holds them. */
export interface Bitmap extends Size {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

export function createBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
}

/** Parts of a pixel read as one little-endian number. Red and blue lie far enough apart to be summed together. */
export const RED_AND_BLUE = 0xff00ff;
export const GREEN = 0x00ff00;
const ALPHA = 0xff << 24;

const words = new WeakMap<Bitmap['pixels'], Int32Array>();

/** The same memory, one number a pixel. */
export function wordsOf({ pixels }: Bitmap): Int32Array {
  let known = words.get(pixels);
  if (!known)
    words.set(pixels, (known = new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4)));
  return known;
}

/** The colour that is `share` of the way from one to the other. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    mixed |= Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  }
  return mixed;
}

export function colourAt({ width, pixels }: Bitmap, x: number, y: number): Rgb {
  const at = (y * width + x) * 4;
  return (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
}

export function setPixel({ width, pixels }: Bitmap, x: number, y: number, colour: Rgb, alpha = 1): void {
  const at = (y * width + x) * 4;
  pixels[at] = colour >> 16;
  pixels[at + 1] = (colour >> 8) & 255;
  pixels[at + 2] = colour & 255;
  pixels[at + 3] = alpha * 255;
}

/** Asks for the colour of each pixel. Those without one stay clear. */
export function generate(
  width: number,
  height: number,
  colourOf: (x: number, y: number) => Rgb | undefined,
  alpha = 1,
): Bitmap {
  const bitmap = createBitmap(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourOf(x, y);
      if (colour !== undefined) setPixel(bitmap, x, y, colour, alpha);
    }
  }
  return bitmap;
}

/** By a letter's character code. */
const COLOUR_OF_CODE = Array.from({ length: 128 }, (_, code) => PALETTE[String.fromCharCode(code) as Colour]);

export function bitmapOf(sprite: Sprite, alpha = 1): Bitmap {
  const bitmap = createBitmap(sprite[0].length, sprite.length);
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      const colour = COLOUR_OF_CODE[sprite[y].charCodeAt(x)];
      if (colour !== undefined) setPixel(bitmap, x, y, colour, alpha);
    }
  }
  return bitmap;
}

export function crop(source: Bitmap, frame: Rect): Bitmap {
  const part = createBitmap(frame.width, frame.height);
  for (let y = 0; y < frame.height; y++) {
    const start = ((frame.y + y) * source.width + frame.x) * 4;
    part.pixels.set(source.pixels.subarray(start, start + frame.width * 4), y * frame.width * 4);
  }
  return part;
}

/** Copies all of `source`, clear pixels too, to where it fits within `target`. */
export function paste(target: Bitmap, left: number, top: number, { width, height, pixels }: Bitmap): void {
  for (let y = 0; y < height; y++)
    target.pixels.set(
      pixels.subarray(y * width * 4, (y + 1) * width * 4),
      ((top + y) * target.width + left) * 4,
    );
}

/** A part of a bitmap at another size. Pixels that grow stay sharp, and those that merge are averaged. */
export function scaled(source: Bitmap, frame: Rect, width: number, height: number): Bitmap {
  if (width === frame.width && height === frame.height) return crop(source, frame);
  const result = createBitmap(width, height);
  /** The first pixel of the source that each one covers, and the one after its last. */
  const spans = (start: number, from: number, to: number): number[][] =>
    Array.from({ length: to }, (_, index) =>
      (from <= to ? [0.5, 0.5 + to / from] : [0, 1]).map(
        (edge) => start + Math.floor(((index + edge) * from) / to + 1e-9),
      ),
    );
  const columns = spans(frame.x, frame.width, width);
  let to = 0;
  for (const [top, bottom] of spans(frame.y, frame.height, height)) {
    for (const [left, right] of columns) {
      let [red, green, blue, opacity] = [0, 0, 0, 0];
      for (let y = top; y < bottom; y++) {
        for (let x = left, at = (y * source.width + x) * 4; x < right; x++, at += 4) {
          const weight = source.pixels[at + 3];
          red += source.pixels[at] * weight;
          green += source.pixels[at + 1] * weight;
          blue += source.pixels[at + 2] * weight;
          opacity += weight;
        }
      }
      result.pixels[to++] = red / opacity;
      result.pixels[to++] = green / opacity;
      result.pixels[to++] = blue / opacity;
      result.pixels[to++] = opacity / ((bottom - top) * (right - left));
    }
  }
  return result;
}

/** Lays `source` over an opaque `target`, clipped to it. */
export function blend(target: Bitmap, left: number, top: number, source: Bitmap, alpha = 1): void {
  const [under, over] = [wordsOf(target), wordsOf(source)];
  const firstX = Math.max(0, -left);
  const length = Math.min(source.width, target.width - left) - firstX;
  const endY = Math.min(source.height, target.height - top);
  const strength = Math.round(alpha * 256);
  for (let y = Math.max(0, -top); y < endY; y++) {
    let from = y * source.width + firstX;
    let to = (top + y) * target.width + left + firstX;
    for (const end = from + length; from < end; from++, to++) {
      const pixel = over[from];
      if (pixel >>> 24 === 0) continue;
      // In 256ths, as whole numbers are several times faster here.
      const share = (((pixel >>> 24) + 1) * strength) >> 8;
      const old = under[to];
      const redAndBlue = Math.imul(pixel & RED_AND_BLUE, share) + Math.imul(old & RED_AND_BLUE, 256 - share);
      const green = (pixel & GREEN) * share + (old & GREEN) * (256 - share);
      under[to] = ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN) | (old & ALPHA);
    }
  }
}
