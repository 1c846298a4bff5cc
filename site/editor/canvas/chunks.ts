import { ART_CELL, cellOf } from '../../../game/art/frames.ts';
import { remembered } from '../../../game/level/collections.ts';
import type { Area, Level } from '../../../game/level/level.ts';
import { paintScene } from '../../../game/scene/picture.ts';
import { wholeMap, type Scene } from '../../../game/scene/scene.ts';
import { isEmpty, overlap, union } from '../../../tools/edit/shapes.ts';
import { atlas } from '../state/pack.ts';

/** The side of a chunk's picture, at most. A skin with larger cells has fewer of them in a chunk. */
const CHUNK_PIXELS = 256;

/** Of 256 KiB each. Past this, those out of sight are let go. */
const MAX_CHUNKS = 256;

/** What is not painted within this time waits for the next frame. */
const FRAME_BUDGET_MS = 8;

const keyOf = ({ x, y }: Area): string => `${x} ${y}`;

interface Chunk {
  readonly area: Area;
  picture?: HTMLCanvasElement;
  /** The part that must be painted again. */
  stale?: Area;
}

/** Pixels to a cell: few more than the screen can show, so that memory follows the window and not the skin. */
export function detailFor(screenPixels: number): number {
  return Math.min(cellOf(atlas), ART_CELL * Math.ceil(screenPixels / ART_CELL));
}

/** The map's picture in squares, each painted when it comes into sight and again only where it changes. */
export class Chunks {
  readonly detail: number;
  #chunks = new Map<string, Chunk>();

  constructor(detail: number) {
    this.detail = detail;
  }

  /** The chunks in an area. Some may still be stale, or have no picture yet. */
  covering(scene: Scene, area: Area): Chunk[] {
    const visible = this.#chunksIn(scene.level, area);
    const deadline = performance.now() + FRAME_BUDGET_MS;
    // Those that show something wrong come before those that show nothing.
    for (const chunk of visible.toSorted((a, b) => +!a.picture - +!b.picture)) {
      if (chunk.stale) this.#paint(scene, chunk, chunk.stale);
      if (performance.now() > deadline) break;
    }
    if (this.#chunks.size > Math.max(MAX_CHUNKS, visible.length))
      this.#chunks = new Map(visible.map((chunk) => [keyOf(chunk.area), chunk]));
    return visible;
  }

  spoil(area: Area): void {
    for (const chunk of this.#chunks.values()) {
      const part = overlap(area, chunk.area);
      if (!isEmpty(part)) chunk.stale = union(chunk.stale ?? part, part);
    }
  }

  #paint(scene: Scene, chunk: Chunk, part: Area): void {
    const [{ area }, { detail }] = [chunk, this];
    const size = { width: area.width * detail, height: area.height * detail };
    const { pixels, width, height } = paintScene(scene, part, detail);
    chunk.picture ??= Object.assign(document.createElement('canvas'), size);
    const [left, top] = [(part.x - area.x) * detail, (part.y - area.y) * detail];
    chunk.picture.getContext('2d')?.putImageData(new ImageData(pixels, width, height), left, top);
    chunk.stale = undefined;
  }

  #chunksIn(level: Level, { x, y, width, height }: Area): Chunk[] {
    const side = Math.max(1, Math.floor(CHUNK_PIXELS / this.detail));
    const chunks: Chunk[] = [];
    for (let top = y - (y % side); top < y + height; top += side) {
      for (let left = x - (x % side); left < x + width; left += side) {
        const area = overlap({ x: left, y: top, width: side, height: side }, wholeMap(level));
        chunks.push(remembered(this.#chunks, keyOf(area), () => ({ area, stale: area })));
      }
    }
    return chunks;
  }
}
