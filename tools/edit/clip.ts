// Copying, pasting, moving and turning rectangles of cells.
import {
  cellAt,
  NO_CELL,
  roleAt,
  type Area,
  type Cell,
  type Grid,
  type Level,
} from '../../game/level/level.ts';
import type { Role, Tile } from '../../game/level/registry.ts';
import { brushAt, edited, filledGrid, place, put, vacate } from './paint.ts';
import { areaBetween, areaCells, pointOf, type GridPoint } from './shapes.ts';

/** The area must lie on the map. */
export function copyArea(grid: Grid, area: Area): Grid {
  const clip = filledGrid(grid, area.width, area.height);
  areaCells(grid, area).forEach((cell, index) => put(clip, index, brushAt(grid, cell)));
  return clip;
}

export function clearArea(level: Level, area: Area): Level {
  return edited(level, (grid) => areaCells(level, area).forEach((cell) => vacate(grid, cell)));
}

/** What falls outside the map is left out. A start, exit, key or boss in the clip takes the old one's place. */
export function paste(level: Level, clip: Grid, corner: GridPoint): Level {
  return edited(level, (grid) => {
    const lastOfRole = new Map<Role, Cell>();
    for (let cell = 0; cell < clip.tiles.length; cell++) {
      const { x, y } = pointOf(clip, cell);
      const target = cellAt(grid, corner.x + x, corner.y + y);
      if (target === NO_CELL) continue;
      put(grid, target, brushAt(clip, cell));
      lastOfRole.set(roleAt(clip, cell), target);
    }
    // Once for each role, as placing a one-of-a-kind tile searches the whole map.
    for (const cell of lastOfRole.values()) place(grid, cell, brushAt(grid, cell));
  });
}

/** Where a point of a clip goes. */
export type Turn = (point: GridPoint, clip: Grid) => GridPoint;

export const TURNS = {
  mirror: ({ x, y }, { width }) => ({ x: width - 1 - x, y }),
  flip: ({ x, y }, { height }) => ({ x, y: height - 1 - y }),
  clockwise: ({ x, y }, { height }) => ({ x: height - 1 - y, y: x }),
} satisfies Record<string, Turn>;

const ARROWS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

/** A tile that points somewhere turns too, if the pack has one for its new direction. */
function turnedTile(tile: Tile, clip: Grid, turn: Turn): Tile {
  if (!tile.direction) return tile;
  const [tail, head] = [turn({ x: 0, y: 0 }, clip), turn(ARROWS[tile.direction], clip)];
  const pointsSo = ({ role, direction }: Tile): boolean =>
    role === tile.role &&
    !!direction &&
    ARROWS[direction].x === head.x - tail.x &&
    ARROWS[direction].y === head.y - tail.y;
  return [tile, ...clip.registry.tiles].find(pointsSo) ?? tile;
}

export function turned(clip: Grid, turn: Turn): Grid {
  const lastPoint = { x: clip.width - 1, y: clip.height - 1 };
  const { width, height } = areaBetween(turn({ x: 0, y: 0 }, clip), turn(lastPoint, clip));
  const result = filledGrid(clip, width, height);
  const tiles = clip.registry.tiles.map((tile) => turnedTile(tile, clip, turn));
  for (let cell = 0; cell < clip.tiles.length; cell++) {
    const { x, y } = turn(pointOf(clip, cell), clip);
    put(result, cellAt(result, x, y), { tile: tiles[clip.tiles[cell]], digits: clip.digits[cell] });
  }
  return result;
}
