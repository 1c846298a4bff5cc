import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Bitmap } from '../art/bitmap.ts';
import { frameOf } from '../scene/paint.ts';
import { createCanvas } from './canvas.ts';
import type { LoadedAtlas } from './load-atlas.ts';
import { paintShape, SHAPE_NAMES, type Shape } from './shapes.ts';

/** What sprites are drawn from. Frames are windows on the atlas, and hold no pixels of their own. */
export interface Textures {
  /** A frame of the atlas, or only its top rows. */
  frame(name: string, rows?: number): Texture;
  /** A frame in plain white, to be tinted. */
  silhouette(name: string): Texture;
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
  const made = new Map<string, Texture>();
  const once = (key: string, make: () => Texture): Texture => {
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Texture;
  };
  const coloured = textureOf(atlas.image);
  const white = textureOf(whitened(atlas.image));
  const shapes = new Map(SHAPE_NAMES.map((name) => [name, textureOf(paintShape(name))]));
  const pictures = [coloured, white, ...shapes.values()];
  const cut = ({ source }: Texture, name: string, rows?: number): Texture => {
    const { x, y, width, height } = frameOf(atlas, name);
    return new Texture({ source, frame: new Rectangle(x, y, width, rows ?? height) });
  };

  return {
    frame: (name, rows) => once(rows ? `${name} ${rows}` : name, () => cut(coloured, name, rows)),
    silhouette: (name) => once(`white ${name}`, () => cut(white, name)),
    shape: (name) => shapes.get(name) as Texture,
    count: () => pictures.length,
    dispose() {
      for (const texture of made.values()) texture.destroy();
      for (const picture of pictures) picture.destroy(true);
    },
  };
}
