// What every map needs: one start, one exit, and a border that keeps the hero in.
import {
  cellAt,
  cellsWithRole,
  neighbour,
  NO_CELL,
  roleAt,
  SINGLETON_ROLES,
  tileAt,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import { hasEnding, isDesktopMap } from '../../../game/level/rules.ts';
import { firstFew } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import { Flood } from '../../../game/proof/flood.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import type { LevelRule } from '../level-rule.ts';
import { secondMap } from './rows.ts';

function checkFor(role: 'start' | 'exit'): LevelRule['check'] {
  return ({ level, at }) => {
    if (role === 'exit' ? hasEnding(level) : level.start !== NO_CELL) return [];
    const tile = level.registry.tiles.find((candidate) => candidate.role === role);
    const help = tile
      ? `Put ${quoted(tile.glyph)} on a floor cell.`
      : `Give a tile of the registry the role "${role}".`;
    return [{ ...at(0), cells: [], message: `The map has no ${role}.`, help }];
  };
}

export const missingStart: LevelRule = {
  name: 'missing-start',
  severity: 'error',
  summary: 'The map has no start.',
  explanation:
    'The hero begins at P. Without it there is nothing to prove, so the other rules about reach stay silent.',
  example: 'WWWWW\nW..XW\nWWWWW',
  check: checkFor('start'),
};

export const missingExit: LevelRule = {
  name: 'missing-exit',
  severity: 'error',
  summary: 'The map has no exit.',
  explanation: 'A level is won at X. Only a puzzle with sockets that have no number can do without it.',
  example: 'WWWWW\nWP..W\nW...W\nWWWWW',
  check: checkFor('exit'),
};

export const duplicateTile: LevelRule = {
  name: 'duplicate-tile',
  severity: 'error',
  summary: 'There is a second start, exit, key or boss.',
  explanation:
    'Only the last in reading order counts, and the others are floor. A level with two keys needs only that one.',
  example: 'WWWWWWW\nWP.K.XW\nW..K..W\nWWWWWWW',
  runsOnGuessedMap: true,
  check({ map, level, at, name, related, isError }) {
    if (isError(secondMap) && map.slips.some(({ kind }) => kind === 'second map')) return [];
    return SINGLETON_ROLES.flatMap((role) =>
      firstFew([...cellsWithRole(level, role).subarray(0, -1)], (cell) => ({
        ...at(cell),
        message: `A map has one ${role}. This one is ignored, and ${name(level[role])} counts, as the last in reading order.`,
        help: `Remove every ${role} but one.`,
        related: [related(level[role], `the ${role} that counts`)],
      })),
    );
  },
};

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
  const isWall = (cell: Cell): boolean => cell !== NO_CELL && roleAt(level, cell) === 'wall';
  const isBetweenWalls = (cell: Cell): boolean =>
    [0, 2].some((side) => isWall(neighbour(level, cell, side)) && isWall(neighbour(level, cell, side ^ 1)));
  const gap = flood.pathTo(nearest).findLast(isBetweenWalls);
  return [gap !== undefined && tileAt(level, gap) === level.registry.space ? gap : nearest];
}

export const openBorder: LevelRule = {
  name: 'open-border',
  severity: 'error',
  summary: 'The hero can reach the edge of the map.',
  explanation:
    'In the desktop game nothing stops the hero there: they walk off the map and round any gate. Only the exit may lie open on the edge.',
  example: 'WWWWWW\nWP..XW\nW.....\nWWWWWW',
  check({ level, at }) {
    const holes = holesOf(level);
    const places = level.registry.outside && holes.length > 0 ? [gapBefore(level, holes.flat())] : holes;
    return firstFew(places, (hole) => ({
      ...at(hole),
      message:
        `The hero can reach the edge of the map here${hole.length > 1 ? `, along ${hole.length} cells` : ''}.` +
        (isDesktopMap(level) ? ' In the desktop game they can walk off it.' : ''),
      help: `Close the border with wall (${quoted(level.registry.wall.glyph)}).`,
    }));
  },
};
