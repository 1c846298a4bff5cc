import { ART_CELL, cellOf } from '../../../game/art/frames.ts';
import { cellsWithRole, type Area, type Cell, type Level } from '../../../game/level/level.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { circuitStyle } from '../../../game/scene/circuits.ts';
import { bossIndexOf } from '../../../game/mechanics/boss/rules.ts';
import { paintScene } from '../../../game/scene/picture.ts';
import { REACH_OF_CHANGE, wholeMap, type Scene } from '../../../game/scene/scene.ts';
import { canvasFor } from '../../../game/scene/still.ts';
import { areaOfCell } from '../../../game/view/space.ts';
import { changedArea, overlap } from '../../../tools/edit/shapes.ts';
import { canvasOf } from './pixels.ts';

const CHUNK_CELLS = 16;

/** 64 MiB of pictures. Past this, those out of sight are let go. */
const MAX_PIXELS = 4096 * 4096;

/** What is not painted within this time waits for the next frame. */
const FRAME_BUDGET_MS = 8;

export interface Chunk {
  readonly area: Area;
  picture?: HTMLCanvasElement;
  stale: boolean;
}

function styleAt(level: Level, cell: Cell): string {
  const { triggerAt, locks } = wiringOf(level);
  return circuitStyle(level, triggerAt.get(cell)?.circuit ?? locks[cell]).name;
}

/** A new gate or trigger can change the colour of others anywhere on the map. */
function recolouredCells(before: Level, after: Level): Int32Array {
  return cellsWithRole(after, 'gate', 'lever', 'plate').filter(
    (cell) => before.tiles[cell] === after.tiles[cell] && styleAt(before, cell) !== styleAt(after, cell),
  );
}

/** The map's picture in squares, each painted when it comes into sight and again only when it changes. */
export class Chunks {
  readonly #chunks = new Map<string, Chunk>();
  #scene: Scene | undefined;
  #cell = ART_CELL;

  /** The chunks in an area. Some may still be stale, or have no picture yet. `shownCell` is in the screen's pixels. */
  covering(scene: Scene, area: Area, shownCell: number): Chunk[] {
    this.#follow(scene);
    const visible = this.#places(scene.level, area).map((place) => this.#chunkAt(place));
    // A fine skin is painted no finer than it is seen, or a large map would fill the memory.
    const cell = Math.min(cellOf(scene.atlas), Math.max(ART_CELL, 2 ** Math.ceil(Math.log2(shownCell))));
    if (cell !== this.#cell) {
      this.#cell = cell;
      this.#keepOnly(new Set(visible));
      for (const chunk of visible) chunk.stale = true;
    }
    const deadline = performance.now() + FRAME_BUDGET_MS;
    // Those that show something wrong come before those that show nothing.
    for (const chunk of visible.filter(({ stale }) => stale).sort((a, b) => +!a.picture - +!b.picture)) {
      chunk.picture = canvasOf(paintScene(scene, chunk.area, canvasFor(chunk.area, cell)), chunk.picture);
      chunk.stale = false;
      if (performance.now() > deadline) break;
    }
    const most = MAX_PIXELS / (CHUNK_CELLS * cell) ** 2;
    if (this.#chunks.size > Math.max(most, visible.length)) this.#keepOnly(new Set(visible));
    return visible;
  }

  #follow(scene: Scene): void {
    const [old, { level, details }] = [this.#scene, scene];
    this.#scene = scene;
    if (old?.level.width !== level.width || old.level.height !== level.height) return this.#chunks.clear();
    if (old.details.theme !== details.theme) return this.#chunks.forEach((chunk) => (chunk.stale = true));
    const changed = old.level !== level && changedArea(old.level, level);
    if (changed) {
      this.#spoil(level, changed);
      for (const cell of recolouredCells(old.level, level)) this.#spoil(level, areaOfCell(level, cell));
    }
    if (bossIndexOf(old.details) !== bossIndexOf(details)) this.#spoil(level, areaOfCell(level, level.boss));
  }

  #spoil(level: Level, { x, y, width, height }: Area): void {
    const reach = REACH_OF_CHANGE;
    const around = { x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach };
    for (const place of this.#places(level, around)) this.#chunkAt(place).stale = true;
  }

  #places(level: Level, area: Area): Area[] {
    const { x, y, width, height } = overlap(area, wholeMap(level));
    const places: Area[] = [];
    if (width === 0 || height === 0) return places;
    for (let top = y - (y % CHUNK_CELLS); top < y + height; top += CHUNK_CELLS) {
      for (let left = x - (x % CHUNK_CELLS); left < x + width; left += CHUNK_CELLS)
        places.push(overlap({ x: left, y: top, width: CHUNK_CELLS, height: CHUNK_CELLS }, wholeMap(level)));
    }
    return places;
  }

  #chunkAt(area: Area): Chunk {
    const key = `${area.x} ${area.y}`;
    const chunk = this.#chunks.get(key) ?? { area, stale: true };
    this.#chunks.set(key, chunk);
    return chunk;
  }

  #keepOnly(wanted: Set<Chunk>): void {
    for (const [key, chunk] of this.#chunks) if (!wanted.has(chunk)) this.#chunks.delete(key);
  }
}
