import type { Size } from '../art/bitmap.ts';

export function createCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** How opaque a shape is at a place, where both coordinates run from -1 to 1. */
type Cover = (x: number, y: number) => number;

const disc: Cover = (x, y) => Number(Math.hypot(x, y) <= 1);

/** Light falls off in bands, as it would be drawn by hand. */
const banded = (strength: number): number => Math.round(Math.max(0, strength) * 8) / 8;

const SHAPES = {
  box: [1, 1, () => 1],
  disc: [26, 26, disc],
  glow: [48, 48, (x, y) => banded(Math.max(0, 1 - Math.hypot(x, y)) ** 1.3)],
  bubble: [26, 26, (x, y) => disc(x, y) * (Math.hypot(x, y) > 0.91 ? 1 : 0.12 + 0.3 * Math.hypot(x, y) ** 4)],
  vignette: [96, 54, (x, y) => banded(Math.min(1, (x ** 4 + y ** 4) * 0.7 - 0.1))],
} satisfies Record<string, [width: number, height: number, cover: Cover]>;

/** The white shapes that effects are tinted from. */
export type Shape = keyof typeof SHAPES;

export const SHAPE_NAMES = Object.keys(SHAPES) as Shape[];

export function paintShape(name: Shape): HTMLCanvasElement {
  const [width, height, cover] = SHAPES[name];
  const image = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = cover((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
      image.data.set([255, 255, 255, 255 * alpha], 4 * (y * width + x));
    }
  }
  const context = createCanvas(image);
  context.putImageData(image, 0, 0);
  return context.canvas;
}
