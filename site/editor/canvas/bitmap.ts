import type { Bitmap } from '../../../game/art/bitmap.ts';

/** Reuses a canvas of the bitmap's size, if given one. */
export function canvasOf({ pixels, width, height }: Bitmap, old?: HTMLCanvasElement): HTMLCanvasElement {
  const canvas = old ?? Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
