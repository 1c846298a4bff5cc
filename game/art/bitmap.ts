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

/** What can be painted on. It need not be a bitmap, so that a picture can be painted straight into a file's rows. */
export interface Canvas extends Size {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** Bytes to a pixel: 4 if left out, or 3 for no alpha. */
  readonly channels?: number;
  /** Bytes from one row to the next, where something lies between them. */
  readonly stride?: number;
}

/** Rows of RGBA bytes, as a page's canvas holds them. */
export interface Bitmap extends Canvas {
  readonly channels?: undefined;
  readonly stride?: undefined;
}

/** Where a pixel starts among the bytes. */
export function offsetOf(
  { width, channels = 4, stride = width * channels }: Canvas,
  x: number,
  y: number,
): number {
  return y * stride + x * channels;
}

/** A rectangle of a canvas, in the same memory. */
export function partOf(whole: Canvas, { x, y, width, height }: Rect): Canvas {
  const pixels = whole.pixels.subarray(offsetOf(whole, x, y));
  return { width, height, pixels, channels: whole.channels, stride: offsetOf(whole, 0, 1) };
}

export function createBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
}

/** The colour that is `share` of the way from one to the other. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    mixed |= Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  }
  return mixed;
}

export function colourAt(canvas: Canvas, x: number, y: number): Rgb {
  const { pixels } = canvas;
  const at = offsetOf(canvas, x, y);
  return (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
}

export function setPixel(canvas: Canvas, x: number, y: number, colour: Rgb, alpha = 1): void {
  const { pixels, channels = 4 } = canvas;
  const at = offsetOf(canvas, x, y);
  pixels[at] = colour >> 16;
  pixels[at + 1] = (colour >> 8) & 255;
  pixels[at + 2] = colour & 255;
  if (channels === 4) pixels[at + 3] = alpha * 255;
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

export function crop(source: Bitmap, frame: Rect): Bitmap {
  const part = createBitmap(frame.width, frame.height);
  paste(part, 0, 0, partOf(source, frame));
  return part;
}

/** Copies all of `source`, clear pixels too, to where it fits within a `target` that has the same channels. */
export function paste(target: Canvas, left: number, top: number, source: Canvas): void {
  for (let y = 0; y < source.height; y++) {
    const row = source.pixels.subarray(offsetOf(source, 0, y), offsetOf(source, source.width, y));
    target.pixels.set(row, offsetOf(target, left, top + y));
  }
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
export function blend(target: Canvas, left: number, top: number, source: Bitmap, alpha = 1): void {
  const { pixels: under, channels = 4 } = target;
  const over = source.pixels;
  const firstX = Math.max(0, -left);
  const length = Math.min(source.width, target.width - left) - firstX;
  const endY = Math.min(source.height, target.height - top);
  const strength = Math.round(alpha * 256);
  for (let y = Math.max(0, -top); y < endY; y++) {
    let from = (y * source.width + firstX) * 4;
    let to = offsetOf(target, left + firstX, top + y);
    for (const end = from + length * 4; from < end; from += 4, to += channels) {
      if (over[from + 3] === 0) continue;
      // In 256ths, as whole numbers are several times faster here.
      const share = ((over[from + 3] + 1) * strength) >> 8;
      const rest = 256 - share;
      under[to] = (over[from] * share + under[to] * rest) >> 8;
      under[to + 1] = (over[from + 1] * share + under[to + 1] * rest) >> 8;
      under[to + 2] = (over[from + 2] * share + under[to + 2] * rest) >> 8;
    }
  }
}
