import type { Texture } from 'pixi.js';
import type { Size } from '../art/bitmap.ts';
import { ART_CELL, backgroundOf, cellOf, VOID } from '../art/frames.ts';
import type { Area } from '../level/level.ts';
import type { Scene } from '../scene/scene.ts';
import { paintStill } from '../scene/still.ts';
import type { Pen } from './pen.ts';
import { cellsUnder } from './space.ts';
import { blankTexture, repaint } from './textures.ts';

/** The layers of a map that never change, baked in squares as they come near. */
export interface Chunks {
  draw(pen: Pen, scene: Scene): void;
  count(): number;
  dispose(): void;
}

/** Small enough to bake well within a frame. */
const CHUNK_CELLS = 8;
/** Beyond those in and around the view. A texture is then painted over, not made anew. */
const SPARE_CHUNKS = 24;
/** Chunks around the view are baked before they are needed, this many in a frame. */
const BAKED_AHEAD = 1;

function chunksOver(map: Size, cells: Area): Area[] {
  const chunks: Area[] = [];
  for (let y = cells.y - (cells.y % CHUNK_CELLS); y < cells.y + cells.height; y += CHUNK_CELLS) {
    for (let x = cells.x - (cells.x % CHUNK_CELLS); x < cells.x + cells.width; x += CHUNK_CELLS) {
      chunks.push({
        x,
        y,
        width: Math.min(CHUNK_CELLS, map.width - x),
        height: Math.min(CHUNK_CELLS, map.height - y),
      });
    }
  }
  return chunks;
}

const keyOf = ({ x, y }: Area): string => `${x},${y}`;

export function createChunks(): Chunks {
  const textures: Texture[] = [];
  /** From the least to the most recently wanted. */
  const baked = new Map<string, Texture>();
  let bakedFor: Scene | undefined;

  const freeTexture = ({ atlas }: Scene, capacity: number): Texture => {
    if (baked.size < capacity) return (textures[baked.size] ??= blankTexture(CHUNK_CELLS * cellOf(atlas)));
    const [[key, texture]] = baked;
    baked.delete(key);
    return texture;
  };
  const bake = (scene: Scene, chunk: Area, capacity: number): Texture => {
    const texture = freeTexture(scene, capacity);
    repaint(texture, paintStill(scene, chunk));
    baked.set(keyOf(chunk), texture);
    return texture;
  };
  /** Returns whether the chunk is baked, and if so keeps it from being the next to go. */
  const renew = (chunk: Area): boolean => {
    const texture = baked.get(keyOf(chunk));
    if (!texture) return false;
    baked.delete(keyOf(chunk));
    baked.set(keyOf(chunk), texture);
    return true;
  };

  return {
    draw(pen, scene) {
      const { level } = scene;
      if (bakedFor?.level !== level || bakedFor.details.theme !== scene.details.theme) baked.clear();
      bakedFor = scene;
      const [{ x, y, width, height }, background] = [pen.sight, backgroundOf(scene.atlas)];
      if (background !== VOID) pen.box(x, y, width + 1, height + 1, background);
      const near = chunksOver(level, cellsUnder(level, pen.sight, CHUNK_CELLS / 2));
      const capacity = near.length + SPARE_CHUNKS;
      const missing = near.filter((chunk) => !renew(chunk));
      for (const chunk of missing.slice(0, BAKED_AHEAD)) bake(scene, chunk, capacity);
      for (const chunk of chunksOver(level, cellsUnder(level, pen.sight))) {
        const texture = baked.get(keyOf(chunk)) ?? bake(scene, chunk, capacity);
        pen.texture(texture, chunk.x * ART_CELL, chunk.y * ART_CELL, CHUNK_CELLS * ART_CELL);
      }
    },
    count: () => textures.length,
    dispose() {
      baked.clear();
      for (const texture of textures.splice(0)) texture.destroy(true);
    },
  };
}
