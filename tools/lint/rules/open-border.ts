import {
  cellAt,
  neighbour,
  NO_CELL,
  roleAt,
  tileAt,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import { Flood } from '../../../game/proof/flood.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { firstFew } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';

/** Once round the edge, clockwise from the top left corner. */
function edgeCells(level: Level): Cell[] {
  const [right, bottom] = [level.width - 1, level.height - 1];
  const cells: Cell[] = [];
  for (let x = 0; x <= right; x++) cells.push(x);
  for (let y = 1; y <= bottom; y++) cells.push(cellAt(level, right, y));
  for (let x = right - 1; x >= 0 && bottom > 0; x--) cells.push(cellAt(level, x, bottom));
  for (let y = bottom - 1; y > 0 && right > 0; y--) cells.push(cellAt(level, 0, y));
  return cells;
}

/** Each stretch of open edge is one hole. */
function holesOf(level: Level): Cell[][] {
  const { reached } = reachOf(level);
  const holes: Cell[][] = [[]];
  for (const cell of edgeCells(level)) {
    if (reached[cell] && roleAt(level, cell) !== 'exit') holes.at(-1)!.push(cell);
    else if (holes.length === 1 || holes.at(-1)!.length > 0) holes.push([]);
  }
  if (holes.length > 1) holes[0].push(...holes.pop()!);
  return holes.filter(({ length }) => length > 0).map((hole) => hole.sort((a, b) => a - b));
}

/** A hero who leaves through a gap in a wall reaches the edge far from it, where nothing is typed. */
function gapBefore(level: Level, hole: Cell[]): Cell[] {
  const { reached } = reachOf(level);
  const flood = new Flood(level);
  flood.enter(level.start);
  flood.spread((cell) => reached[cell] > 0);
  const nearest = hole.reduce((a, b) => (flood.reached[b] < flood.reached[a] ? b : a));
  const isWall = (cell: Cell, side: number): boolean => {
    const next = neighbour(level, cell, side);
    return next !== NO_CELL && roleAt(level, next) === 'wall';
  };
  const gap = flood
    .pathTo(nearest)
    .findLast((cell) => (isWall(cell, 0) && isWall(cell, 1)) || (isWall(cell, 2) && isWall(cell, 3)));
  return [gap !== undefined && tileAt(level, gap) === level.registry.space ? gap : nearest];
}

function placesOf(level: Level): Cell[][] {
  const holes = holesOf(level);
  return level.registry.outside && holes.length > 0 ? [gapBefore(level, holes.flat())] : holes;
}

export const openBorder: LevelRule = {
  name: 'open-border',
  severity: 'error',
  summary: 'The hero can reach the edge of the map.',
  explanation:
    'In the desktop game nothing stops the hero there: they walk off the map and round any gate. Only the exit may lie open on the edge.',
  example: 'WWWWWW\nWP..XW\nW.....\nWWWWWW',
  check: ({ level, at }) =>
    firstFew(placesOf(level), (hole) => ({
      ...at(...hole),
      message:
        `The hero can reach the edge of the map here${hole.length > 1 ? `, along ${hole.length} cells` : ''}.` +
        (isDesktopMap(level) ? ' In the desktop game they can walk off it.' : ''),
      help: `Close the border with wall (${quoted(level.registry.wall.glyph)}).`,
    })),
};
