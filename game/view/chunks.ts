import type { CanvasSource, Texture } from 'pixi.js';
import type { Size } from '../art/bitmap.ts';
import { ART_CELL, backgroundOf, cellOf, VOID } from '../art/frames.ts';
import type { Area } from '../level/level.ts';
import type { Scene } from '../scene/scene.ts';
import { paintStill } from '../scene/still.ts';
import { createCanvas } from './canvas.ts';
import type { Pen } from './pen.ts';
import { cellsUnder } from './space.ts';

/** Small enough to bake well within a frame. */
const CHUNK_CELLS = 8;
/** Beyond those in and around the view. A texture is then painted over, not made anew. */
const SPARE_CHUNKS = 24;

function chunksOver(map: Size, cells: Area): Area[] {
  const chunks: Area[] = [];
  for (let y = cells.y - (cells.y % CHUNK_CELLS); y < cells.y + cells.height; y += CHUNK_CELLS) {
    const height = Math.min(CHUNK_CELLS, map.height - y);
    for (let x = cells.x - (cells.x % CHUNK_CELLS); x < cells.x + cells.width; x += CHUNK_CELLS)
      chunks.push({ x, y, width: Math.min(CHUNK_CELLS, map.width - x), height });
  }
  return chunks;
}

const keyOf = ({ x, y }: Area): string => `${x},${y}`;

/** The layers of a map that never change, baked in squares as they come near. */
export class Chunks {
  readonly #textures: Texture[] = [];
  /** From the least to the most recently wanted. */
  readonly #baked = new Map<string, Texture>();
  #scene?: Scene;

  draw(pen: Pen, scene: Scene): void {
    const { level, details } = scene;
    const baked = this.#baked;
    if (this.#scene?.level !== level || this.#scene.details.theme !== details.theme) baked.clear();
    this.#scene = scene;
    const [{ x, y, width, height }, background] = [pen.sight, backgroundOf(scene.atlas)];
    if (background !== VOID) pen.box(x, y, width + 1, height + 1, background);
    const near = chunksOver(level, cellsUnder(level, pen.sight, CHUNK_CELLS / 2));
    for (const key of near.map(keyOf)) {
      const texture = baked.get(key);
      if (texture && baked.delete(key)) baked.set(key, texture);
    }
    const bake = (chunk: Area): Texture => this.#bake(pen, scene, chunk, near.length + SPARE_CHUNKS);
    // Those around the view are baked before they are needed, one in a frame.
    const ahead = near.find((chunk) => !baked.has(keyOf(chunk)));
    if (ahead) bake(ahead);
    for (const chunk of chunksOver(level, cellsUnder(level, pen.sight))) {
      const side = CHUNK_CELLS * ART_CELL;
      const rect = { x: chunk.x * ART_CELL, y: chunk.y * ART_CELL, width: side, height: side };
      pen.put(baked.get(keyOf(chunk)) ?? bake(chunk), rect);
    }
  }

  #freeTexture({ textures }: Pen, side: number, capacity: number): Texture {
    const { size } = this.#baked;
    if (size < capacity)
      return (this.#textures[size] ??= textures.add(createCanvas({ width: side, height: side }).canvas));
    const [[key, oldest]] = this.#baked;
    this.#baked.delete(key);
    return oldest;
  }

  #bake(pen: Pen, scene: Scene, chunk: Area, capacity: number): Texture {
    const side = CHUNK_CELLS * cellOf(scene.atlas);
    const texture = this.#freeTexture(pen, side, capacity);
    this.#baked.set(keyOf(chunk), texture);
    const { pixels, width } = paintStill(scene, chunk);
    const { context2D } = texture.source as CanvasSource;
    // At the map's edge, a chunk does not fill its texture.
    context2D.clearRect(0, 0, side, side);
    context2D.putImageData(new ImageData(pixels, width), 0, 0);
    texture.source.update();
    return texture;
  }
}
