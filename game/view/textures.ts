import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Bitmap, Rect } from '../art/bitmap.ts';
import { createCanvas, paintShape, SHAPE_NAMES, type Shape } from './canvas.ts';
import type { LoadedAtlas } from './load-atlas.ts';

/** What sprites are drawn from. Frames are windows on the atlas, and hold no pixels of their own. */
export interface Textures {
  /** A part of the atlas, or only its top rows. */
  part(source: Rect, rows?: number): Texture;
  /** A part in plain white, to be tinted. */
  silhouette(source: Rect): Texture;
  shape(name: Shape): Texture;
  count(): number;
  dispose(): void;
}

/** Backed by a canvas, which both renderers can draw and a new renderer can read again. */
function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
}

export function blankTexture(side: number): Texture {
  return textureOf(createCanvas({ width: side, height: side }).canvas);
}

/** Replaces a texture's picture. What the bitmap does not cover is left clear. */
export function repaint(texture: Texture, { pixels, width }: Bitmap): void {
  const context = (texture.source as CanvasSource).context2D;
  context.clearRect(0, 0, texture.width, texture.height);
  context.putImageData(new ImageData(pixels, width), 0, 0);
  texture.source.update();
}

function whitened(image: HTMLCanvasElement): HTMLCanvasElement {
  const context = createCanvas(image);
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = 'white';
  context.fillRect(0, 0, image.width, image.height);
  return context.canvas;
}

export function createTextures(atlas: LoadedAtlas): Textures {
  const made = new Map<Rect, Map<number, Texture>>();
  const coloured = textureOf(atlas.image);
  const white = textureOf(whitened(atlas.image));
  const shapes = new Map(SHAPE_NAMES.map((name) => [name, textureOf(paintShape(name))]));
  const pictures = [coloured, white, ...shapes.values()];
  /** Each is made once. A silhouette is kept under 0 rows. */
  const cut = (part: Rect, rows: number): Texture => {
    const byRows = made.get(part) ?? new Map<number, Texture>();
    if (!byRows.has(rows)) {
      const frame = new Rectangle(part.x, part.y, part.width, rows || part.height);
      made.set(part, byRows.set(rows, new Texture({ source: (rows ? coloured : white).source, frame })));
    }
    return byRows.get(rows)!;
  };

  return {
    part: (source, rows = source.height) => cut(source, rows),
    silhouette: (source) => cut(source, 0),
    shape: (name) => shapes.get(name) as Texture,
    count: () => pictures.length,
    dispose() {
      for (const byRows of made.values()) for (const texture of byRows.values()) texture.destroy();
      for (const picture of pictures) picture.destroy(true);
    },
  };
}
