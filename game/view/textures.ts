import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { createBitmap, setPixel, type Rect } from '../art/bitmap.ts';
import { canvasOf, createCanvas } from './canvas.ts';

export const WHITE = 0xffffff;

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

function paintShape(name: Shape): HTMLCanvasElement {
  const [width, height, cover] = SHAPES[name];
  const bitmap = createBitmap(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      setPixel(bitmap, x, y, WHITE, cover((2 * x + 1) / width - 1, (2 * y + 1) / height - 1));
  }
  return canvasOf(bitmap);
}

function whitened(image: HTMLCanvasElement): HTMLCanvasElement {
  const context = createCanvas(image);
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = 'white';
  context.fillRect(0, 0, image.width, image.height);
  return context.canvas;
}

/** What sprites are drawn from. Frames are windows on the atlas, and hold no pixels of their own. */
export class Textures {
  /** All that hold pixels. */
  readonly pictures: Texture[] = [];
  readonly shapes: Record<Shape, Texture>;
  readonly #coloured: Texture;
  readonly #white: Texture;
  readonly #windows = new Map<Rect, Texture[]>();

  constructor(atlas: HTMLCanvasElement) {
    this.#coloured = this.add(atlas);
    this.#white = this.add(whitened(atlas));
    const shapes = Object.keys(SHAPES).map((name) => [name, this.add(paintShape(name as Shape))]);
    this.shapes = Object.fromEntries(shapes);
  }

  /** Backed by a canvas, which both renderers can draw and a new renderer can read again. */
  add(canvas: HTMLCanvasElement): Texture {
    const texture = new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
    this.pictures.push(texture);
    return texture;
  }

  /** The top rows of a part of the atlas. With 0 rows, it is all of the part in plain white, to be tinted. */
  part(part: Rect, rows: number): Texture {
    let byRows = this.#windows.get(part);
    if (!byRows) this.#windows.set(part, (byRows = []));
    return (byRows[rows] ??= new Texture({
      source: (rows ? this.#coloured : this.#white).source,
      frame: new Rectangle(part.x, part.y, part.width, rows || part.height),
    }));
  }

  dispose(): void {
    for (const texture of [...this.#windows.values()].flat()) texture.destroy();
    for (const picture of this.pictures) picture.destroy(true);
  }
}
