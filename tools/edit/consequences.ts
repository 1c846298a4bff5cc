// Compares what a level means before and after an edit, whichever tool made it, and puts the difference in words.
import {
  cellAt,
  cellsWithRole,
  isSingleton,
  neighbour,
  NO_CELL,
  oncePerLevel,
  roleAt,
  SINGLETON_ROLES,
  tileAt,
  type Cell,
  type Grid,
  type Level,
} from '../../game/level/level.ts';
import { ROLES, type Tile } from '../../game/level/registry.ts';
import { bareSocketsOf, isPuzzle } from '../../game/level/rules.ts';
import { wiringOf } from '../../game/level/wiring.ts';
import { capitalised } from '../../game/level/words.ts';
import { regionsOf, tilesThat } from '../../game/proof/flood.ts';
import { prove } from '../../game/proof/proof.ts';
import { canGetStuck } from '../../game/proof/puzzle/dead-end.ts';
import { pairAt, pairsOf } from './pairs.ts';
import { borderCells, pointOf } from './shapes.ts';
import { placeName, thingAt, tileTally } from './words.ts';

export interface Edit {
  readonly level: Level;
  /** Where a cell of the old map went, or `NO_CELL`. Only an edit that moves cells needs to say. */
  readonly movedTo?: (cell: Cell) => Cell;
}

interface Comparison {
  readonly before: Level;
  readonly after: Level;
  readonly movedTo: (cell: Cell) => Cell;
  /** Where the thing in a cell is now, or `NO_CELL` if it is gone. */
  readonly follow: (cell: Cell) => Cell;
  /** Typing changed the map's size, so where each cell went is not known for sure. */
  readonly isGuess: boolean;
}

/** Terrain and props matter only by what they do to the way through a level. */
const isScenery = ({ group }: Tile): boolean => group === 'terrain' || group === 'prop';

/** Whether it can stop the hero, at some time or in some direction. */
export function partsAreas({ solid, role, direction }: Tile): boolean {
  return solid || ROLES[role].barrier !== undefined || direction !== undefined;
}

/** Numbers the areas that the hero can always walk, from 1. Other cells get 0. */
export const areasOf = oncePerLevel((level): { areaAt: Int32Array; count: number } => {
  const walkable = tilesThat(level, (tile) => !partsAreas(tile));
  const areaAt = new Int32Array(level.tiles.length);
  let count = 0;
  for (const cells of regionsOf(level, walkable)) {
    count++;
    for (const cell of cells) areaAt[cell] = count;
  }
  return { areaAt, count };
});

function removed({ before, after, follow, isGuess }: Comparison): string | undefined {
  const roles = new Set(before.registry.tiles.filter((tile) => !isScenery(tile)).map(({ role }) => role));
  const gone = [...roles].flatMap((role) => {
    const cells = cellsWithRole(before, role).filter((cell) => roleAt(before, cell) === role);
    const mayHaveMoved = (isGuess || isSingleton(role)) && cellsWithRole(after, role).length >= cells.length;
    return mayHaveMoved ? [] : [...cells.filter((cell) => follow(cell) === NO_CELL)];
  });
  if (gone.length > 1) return `These are gone: ${tileTally(before, gone)}.`;
  return gone.length > 0 ? `${capitalised(thingAt(before, gone[0]))} is gone.` : undefined;
}

function replaced({ before, after, follow }: Comparison): string | undefined {
  const sentences = SINGLETON_ROLES.filter(
    (role) => before[role] !== NO_CELL && after[role] !== NO_CELL && follow(before[role]) === NO_CELL,
  ).map(
    (role) => `The ${tileAt(before, before[role]).name} has moved from ${placeName(before, before[role])}.`,
  );
  return sentences.join(' ');
}

function rewired({ before, after, follow }: Comparison): string | undefined {
  const kept = (cells: readonly Cell[]): Cell[] => cells.map(follow).filter((cell) => cell !== NO_CELL);
  for (const { controls, panels, verb } of pairsOf(before)) {
    const gates = kept(panels.flat());
    // A control is of one pair, so if any gate is lost to it, one of these two is.
    const samples = [gates.at(0), gates.find((gate) => pairAt(after, gate) !== pairAt(after, gates[0]))];
    for (const control of kept(controls)) {
      const pair = pairAt(after, control);
      const lost = samples.find((gate) => gate !== undefined && pairAt(after, gate) !== pair);
      if (lost === undefined) continue;
      const why =
        pair?.isByOrder && !after.digits[lost] ? ': without numbers they pair up in reading order' : '';
      return `${capitalised(thingAt(after, control))} no longer ${verb}s ${thingAt(after, lost)}${why}.`;
    }
  }
  return undefined;
}

function numberedSocket({ before, after, follow }: Comparison): string | undefined {
  const socket = bareSocketsOf(before)
    .map(follow)
    .find((cell) => after.digits[cell] > 0);
  if (socket === undefined) return undefined;
  return `With a number, ${thingAt(after, socket)} no longer keeps the exit shut.`;
}

/** The cells beside some others that lie in an area. */
function besideIn(grid: Grid, areaAt: Int32Array, cells: readonly Cell[]): Cell[] {
  return cells
    .flatMap((cell) => [0, 1, 2, 3].map((side) => neighbour(grid, cell, side)))
    .filter((cell) => areaAt[cell]);
}

function bypassed({ before, after, movedTo, follow }: Comparison): string | undefined {
  const { panels: gates, barriers } = wiringOf(before);
  const oneWays = Array.from(cellsWithRole(before, 'one-way'), (cell) => ({ cells: [cell] }));
  const panels = [...gates, ...barriers, ...oneWays].map(({ cells }) =>
    cells.filter((cell) => follow(cell) !== NO_CELL),
  );
  if (panels.length === 0) return undefined;
  const [old, now] = [areasOf(before).areaAt, areasOf(after).areaAt];
  const count = (areaAt: Int32Array, cells: Cell[]): number =>
    new Set(cells.map((cell) => areaAt[cell])).size;
  const joinsSidesOf = (gates: Cell[]): boolean => {
    const sides = besideIn(before, old, gates);
    // Gates that were moved along with their wall still part as many areas.
    if (count(now, besideIn(after, now, gates.map(follow))) >= count(old, sides)) return false;
    const cameFrom = new Map<number, number>();
    return sides.some((cell) => {
      const area = now[movedTo(cell)];
      if (area && !cameFrom.has(area)) cameFrom.set(area, old[cell]);
      return area > 0 && cameFrom.get(area) !== old[cell];
    });
  };
  const skipped = panels.find(joinsSidesOf);
  if (skipped) return `There is now a way round ${thingAt(after, follow(skipped[0]))}.`;
  return joinsSidesOf(panels.flat()) ? 'Two areas that gates kept apart are now joined.' : undefined;
}

function openedBorder({ before, after, movedTo }: Comparison): string | undefined {
  const holesOf = (level: Level): Int32Array => {
    const { reached } = prove(level);
    return borderCells(level).filter((cell) => reached[cell] && roleAt(level, cell) !== 'exit');
  };
  const known = new Set(holesOf(before).map(movedTo));
  const hole = holesOf(after).find((cell) => !known.has(cell));
  return hole === undefined ? undefined : `The border is open at ${placeName(after, hole)}.`;
}

function changedWayOut({ before, after, follow }: Comparison): string | undefined {
  const [old, now] = [prove(before), prove(after)];
  if (old.beatable && now.beatable === false) return 'The level can no longer be won.';
  if (old.beatable && now.beatable === null) return 'It is no longer known whether the level can be won.';
  if (!now.beatable || now.steps.length >= old.steps.length) return undefined;
  const needed = new Set(now.steps.map(({ cell }) => cell));
  const spare = old.steps
    .filter(({ kind }) => kind !== 'block')
    .map(({ cell }) => follow(cell))
    .find((cell) => cell !== NO_CELL && !needed.has(cell));
  return spare === undefined ? undefined : `${capitalised(thingAt(after, spare))} is no longer needed.`;
}

function trapped({ before, after }: Comparison): string | undefined {
  if (!isPuzzle(after) || !prove(before).beatable || !prove(after).beatable) return undefined;
  const wasSafe = !isPuzzle(before) || canGetStuck(before) === false;
  return wasSafe && canGetStuck(after) ? 'The hero can now get stuck.' : undefined;
}

/** For typing, which does not say what moved: rows were added or removed where the maps first differ. */
function followRows(before: Grid, after: Grid): (cell: Cell) => Cell {
  const added = after.height - before.height;
  const differs = (tile: number, cell: Cell): boolean => {
    const { x, y } = pointOf(before, cell);
    return tile !== after.tiles[cellAt(after, x, y)];
  };
  const first = added === 0 ? NO_CELL : before.tiles.findIndex(differs);
  const sameRows = first === NO_CELL ? before.height : pointOf(before, first).y;
  return (cell) => {
    const { x, y } = pointOf(before, cell);
    if (y < sameRows) return cellAt(after, x, y);
    return y + added < sameRows ? NO_CELL : cellAt(after, x, y + added);
  };
}

/** Two edits in a row as one. */
export function chained(before: Level, first: Edit, second: Edit): Edit {
  if (!first.movedTo && !second.movedTo) return second;
  const firstMove = first.movedTo ?? followRows(before, first.level);
  const secondMove = second.movedTo ?? followRows(first.level, second.level);
  const movedTo = (cell: Cell): Cell => {
    const between = firstMove(cell);
    return between === NO_CELL ? NO_CELL : secondMove(between);
  };
  return { level: second.level, movedTo };
}

/** A sentence for each way in which the edit changes what the level means. A caller may list what is gone itself. */
export function consequencesOf(before: Level, edit: Edit, { namesGone = true } = {}): string[] {
  const after = edit.level;
  if (after === before) return [];
  const isGuess = !edit.movedTo && (before.width !== after.width || before.height !== after.height);
  const movedTo = edit.movedTo ?? followRows(before, after);
  const follow = (cell: Cell): Cell => {
    const moved = movedTo(cell);
    if (moved === NO_CELL) return NO_CELL;
    const [was, is] = [tileAt(before, cell), tileAt(after, moved)];
    return [was.role, was.on ?? was.role].every((role) => role === is.role || role === is.on)
      ? moved
      : NO_CELL;
  };
  return [
    ...(namesGone ? [removed] : []),
    replaced,
    rewired,
    numberedSocket,
    bypassed,
    openedBorder,
    changedWayOut,
    trapped,
  ].flatMap((compare) => compare({ before, after, movedTo, follow, isGuess }) || []);
}
