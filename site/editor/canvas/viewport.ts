import { signal } from '@preact/signals';
import type { Size } from '../../../game/art/bitmap.ts';
import type { Area } from '../../../game/level/level.ts';
import { wholeMap } from '../../../game/scene/scene.ts';
import type { Point } from '../../../game/sim/geometry.ts';
import { clamp } from '../../../game/view/space.ts';
import type { GridPoint } from '../../../tools/edit/shapes.ts';
import { work } from '../state/workspace.ts';

/** In CSS pixels to a cell. */
const ZOOMS = [0.25, 0.5, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 28, 32, 40, 48, 64, 96];
const LARGEST_FIT = 48;
/** Large enough to see what is wrong with a cell. */
const CLOSE_CELL_SIZE = 16;
const FIT_MARGIN = 8;
/** So much of the map cannot be panned away. */
const ALWAYS_IN_SIGHT = 48;

/** It has the size of the canvas. */
export interface View extends Size {
  /** Where the map's corner is on the canvas. */
  readonly x: number;
  readonly y: number;
  readonly cellSize: number;
}

/** Which part of the map the canvas shows. All lengths are in CSS pixels. */
class Viewport {
  readonly view = signal<View>({ x: 0, y: 0, width: 0, height: 0, cellSize: LARGEST_FIT });
  /** Until the author pans or zooms, the map follows the canvas's size. */
  #fitted = true;

  setSize(width: number, height: number): void {
    this.view.value = { ...this.view.peek(), width, height };
    this.refit();
  }

  refit(): void {
    if (this.#fitted) this.fit();
    else this.panBy(0, 0);
  }

  fit(): void {
    this.#centre(wholeMap(work.level.peek()), LARGEST_FIT);
    this.#fitted = true;
  }

  panBy(dx: number, dy: number): void {
    const { x, y, cellSize } = this.view.peek();
    this.#show(x + dx, y + dy, cellSize);
  }

  /** What is under `around` stays there. */
  zoomBy(factor: number, around: Point): void {
    const { x, y, cellSize } = this.view.peek();
    const next = clamp(cellSize * factor, ZOOMS[0], ZOOMS[ZOOMS.length - 1]);
    const scale = next / cellSize;
    this.#show(around.x - (around.x - x) * scale, around.y - (around.y - y) * scale, next);
  }

  /** To the next stop, keeping a cell where it is, or as near as the canvas reaches. */
  zoomStep(direction: 1 | -1, cell: GridPoint): void {
    const { x, y, width, height, cellSize } = this.view.peek();
    const next =
      direction > 0 ? ZOOMS.find((zoom) => zoom > cellSize) : ZOOMS.findLast((zoom) => zoom < cellSize);
    this.zoomBy((next ?? cellSize) / cellSize, {
      x: clamp(x + (cell.x + 0.5) * cellSize, 0, width),
      y: clamp(y + (cell.y + 0.5) * cellSize, 0, height),
    });
  }

  /** Pans just far enough to show a cell and its neighbours. */
  reveal(cell: GridPoint): void {
    const { x, y, width, height, cellSize } = this.view.peek();
    const shift = (start: number, room: number): number =>
      start >= 0 && start + cellSize <= room ? 0 : clamp(start, cellSize, room - 2 * cellSize) - start;
    const [dx, dy] = [shift(x + cell.x * cellSize, width), shift(y + cell.y * cellSize, height)];
    if (dx || dy) this.panBy(dx, dy);
  }

  /** Centres an area, and zooms to it, unless it is plain to see already. */
  showArea(area: Area): void {
    const { x, y, width, height, cellSize } = this.view.peek();
    const fits = (start: number, cells: number, room: number): boolean =>
      start >= 0 && start + cells * cellSize <= room;
    const inSight =
      fits(x + area.x * cellSize, area.width, width) && fits(y + area.y * cellSize, area.height, height);
    if (!inSight || cellSize < CLOSE_CELL_SIZE) this.#centre(area, Math.max(cellSize, CLOSE_CELL_SIZE));
  }

  /** It may lie outside the map. */
  cellUnder(point: Point): GridPoint {
    const { x, y, cellSize } = this.view.peek();
    return { x: Math.floor((point.x - x) / cellSize), y: Math.floor((point.y - y) / cellSize) };
  }

  /** The cells in sight, on the map or not. */
  visibleArea(): Area {
    const { width, height } = this.view.peek();
    const [first, last] = [this.cellUnder({ x: 0, y: 0 }), this.cellUnder({ x: width, y: height })];
    return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
  }

  /** As large as it fits, up to a cell size. */
  #centre(area: Area, largest: number): void {
    const { width, height } = this.view.peek();
    const room = Math.min((width - FIT_MARGIN) / area.width, (height - FIT_MARGIN) / area.height, largest);
    const cellSize = room >= 1 ? Math.floor(room) : (ZOOMS.findLast((zoom) => zoom <= room) ?? ZOOMS[0]);
    const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
    this.#show(width / 2 - x * cellSize, height / 2 - y * cellSize, cellSize);
  }

  #show(x: number, y: number, cellSize: number): void {
    const [map, { width, height }] = [work.level.peek(), this.view.peek()];
    this.#fitted = false;
    this.view.value = {
      x: clamp(x, ALWAYS_IN_SIGHT - map.width * cellSize, width - ALWAYS_IN_SIGHT),
      y: clamp(y, ALWAYS_IN_SIGHT - map.height * cellSize, height - ALWAYS_IN_SIGHT),
      width,
      height,
      cellSize,
    };
  }
}

export const viewport = new Viewport();
