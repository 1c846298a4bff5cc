import type { Bitmap } from '../../../game/art/bitmap.ts';

export function canvasOf(
  { pixels, width, height }: Bitmap,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
