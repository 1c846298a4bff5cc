/** Colour indices, row by row. Negative pixels are not drawn, and only `EMPTY` is no obstacle. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Int8Array;
}

export const EMPTY = -1;

/** Not drawn, yet in the way. */
export const UNSEEN = -2;

export function paintImage(width: number, height: number, colourAt: (x: number, y: number) => number): Image {
  const data = new Int8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data[y * width + x] = colourAt(x, y);
  return { width, height, data };
}

export function imageFromRows(rows: readonly (readonly number[])[]): Image {
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width))
    throw new RangeError('The rows of a sprite must all be of one length.');
  return paintImage(width, rows.length, (x, y) => rows[y][x]);
}

/** An image from rows of characters, split at white space. Characters that are not in the legend are empty. */
export function imageFromText(text: string, legend: Readonly<Record<string, number>>): Image {
  const rows = text.trim().split(/\s+/);
  return imageFromRows(rows.map((row) => [...row].map((character) => legend[character] ?? EMPTY)));
}

export function rowsOf({ width, height, data }: Image): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from(data.subarray(y * width, (y + 1) * width)));
}

/** `EMPTY` outside the image. */
export function pixelAt({ width, height, data }: Image, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? EMPTY : data[y * width + x];
}

/** Draws an image on a surface of the given size, clipped, leaving out its negative pixels. */
export function drawImage(
  surface: Uint8Array,
  size: { readonly width: number; readonly height: number },
  { width, height, data }: Image,
  left: number,
  top: number,
): void {
  const firstX = Math.max(0, -left);
  const endX = Math.min(width, size.width - left);
  const endY = Math.min(height, size.height - top);
  for (let y = Math.max(0, -top); y < endY; y++) {
    const from = y * width;
    const to = (top + y) * size.width + left;
    for (let x = firstX; x < endX; x++) if (data[from + x] >= 0) surface[to + x] = data[from + x];
  }
}
