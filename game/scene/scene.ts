import { ART_CELL, type Atlas } from '../art/frames.ts';
import type { LevelDetails } from '../level/details.ts';
import type { Area, Cell, Grid, Level } from '../level/level.ts';
import type { Tile } from '../level/tile.ts';
import { CELL } from '../sim/tuning.ts';

/** All that decides how a level looks. The id picks its boss, unless one is named. */
export interface Scene {
  readonly atlas: Atlas;
  readonly level: Level;
  readonly details: Pick<LevelDetails, 'id' | 'boss' | 'theme' | 'floorTile' | 'wallTile' | 'hide'>;
}

/** A frame of the atlas, with its top-left corner in art pixels from the map's. */
export interface Placement {
  readonly frame: string;
  readonly x: number;
  readonly y: number;
  readonly alpha: number;
  /** How many steps of animation have passed, for a skin's picture that has its own number of them. None at rest. */
  readonly beat?: number;
}

/** No light carries further than this many cells. */
export const LIGHT_REACH = 4;

/** Editing a cell changes the picture no further away than this, apart from the colours of circuits. */
export const REACH_OF_CHANGE = LIGHT_REACH + 1;

/** From the simulation's units to art pixels. */
export function toArt(units: number): number {
  return (units * ART_CELL) / CELL;
}

export function wholeMap({ width, height }: Grid): Area {
  return { x: 0, y: 0, width, height };
}

/** In reading order, the cells with a wanted tile that lie in the area or within `margin` of it. */
export function cellsIn(grid: Grid, area: Area, margin: number, isWanted: (tile: Tile) => unknown): Cell[] {
  const { tiles } = grid;
  const wanted = new Uint8Array(grid.registry.tiles.map((tile) => (isWanted(tile) ? 1 : 0)));
  const cells: Cell[] = [];
  const left = Math.max(0, area.x - margin);
  const right = Math.min(grid.width, area.x + area.width + margin);
  const bottom = Math.min(grid.height, area.y + area.height + margin);
  for (let y = Math.max(0, area.y - margin); y < bottom; y++) {
    for (let cell = y * grid.width + left, end = y * grid.width + right; cell < end; cell++)
      if (wanted[tiles[cell]] !== 0) cells.push(cell);
  }
  return cells;
}
