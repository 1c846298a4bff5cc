import type { Bitmap, Size } from '../art/bitmap.ts';

export function createCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function canvasOf(bitmap: Bitmap): HTMLCanvasElement {
  const context = createCanvas(bitmap);
  context.putImageData(new ImageData(bitmap.pixels, bitmap.width), 0, 0);
  return context.canvas;
}
