// The rules that the proof and the simulation share, so that they cannot disagree.
import {
  cellAt,
  cellsWithRole,
  cellX,
  cellY,
  isSingleton,
  NO_CELL,
  oncePerLevel,
  roleAt,
  type Cell,
  type Level,
} from './level.ts';
import { ROLES, rolesWith } from './registry.ts';
import { WALKABLE, wiringOf, type Trigger, type Wiring } from './wiring.ts';

/** The game's distances are in pixels, this many to a cell. */
export const CELL_PIXELS = 64;

const LEVER_REACH_PIXELS = 95;

/** For each circuit, 1 if it is open. */
export type OpenCircuits = Uint8Array;

export function allGatesShut(wiring: Wiring): OpenCircuits {
  const open = new Uint8Array(wiring.circuits.length + wiring.barriers.length);
  open[WALKABLE] = 1;
  for (const { circuit, startsOpen } of wiring.barriers) open[circuit] = Number(startsOpen);
  return open;
}

/** The map's edge, `NO_CELL`, is solid too. */
export function isSolid(wiring: Wiring, open: OpenCircuits, cell: Cell): boolean {
  return cell === NO_CELL || open[wiring.locks[cell]] === 0;
}

/**
 * Whether a hero this far from a lever's centre can pull it. The reach covers the middle of all eight
 * neighbouring cells and no part of any cell beyond, so it crosses a corner but never a wall.
 */
export function isInLeverReach(dx: number, dy: number, unitsPerPixel = 1): boolean {
  const reach = LEVER_REACH_PIXELS * unitsPerPixel;
  return dx * dx + dy * dy <= reach * reach;
}

/** The offsets, in cells, from which a lever is in reach. */
const LEVER_REACH: readonly { dx: number; dy: number }[] = [0, -1, 1]
  .flatMap((dy) => [0, -1, 1].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => isInLeverReach(dx * CELL_PIXELS, dy * CELL_PIXELS));

/** A cell itself and the eight round it, without those off the map. */
export function cellsAround(level: Level, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  for (const { dx, dy } of LEVER_REACH) {
    const near = cellAt(level, cellX(level, cell) + dx, cellY(level, cell) + dy);
    if (near !== NO_CELL) cells.push(near);
  }
  return cells;
}

/** The cells from which a trigger can be fired, solid or not. */
export function firingCells(level: Level, { role, cell }: Trigger): Cell[] {
  return ROLES[role].firedFrom === 'around' ? cellsAround(level, cell) : [cell];
}

/** The triggers that can be fired from a cell. */
export function triggersFiredFrom(level: Level, from: Cell): Trigger[] {
  const { triggerAt } = wiringOf(level);
  const triggers: Trigger[] = [];
  for (const cell of cellsAround(level, from)) {
    const trigger = triggerAt.get(cell);
    if (trigger && (cell === from || ROLES[trigger.role].firedFrom === 'around')) triggers.push(trigger);
  }
  return triggers;
}

/** The sockets without a number, which must all hold a block for the exit to be open. */
export const bareSocketsOf = oncePerLevel((level): Int32Array =>
  cellsWithRole(level, 'socket').filter((cell) => level.digits[cell] === 0),
);

/** The cells that keep the exit shut when a run starts. */
export const goalsOf = oncePerLevel((level): ReadonlySet<Cell> => {
  const cells = rolesWith('goal').flatMap((role) =>
    isSingleton(role) ? level[role] : [...cellsWithRole(level, role)],
  );
  const empty = bareSocketsOf(level).filter((cell) => roleAt(level, cell) !== 'block');
  return new Set([...cells.filter((cell) => cell !== NO_CELL), ...empty]);
});

/** Whether there is a way to end the level. One with bare sockets and no exit is won when its goals are met. */
export function hasEnding(level: Level): boolean {
  return level.exit !== NO_CELL || bareSocketsOf(level).length > 0;
}

/** The exit, if there is one, and the goals. */
export function placesToReach(level: Level, goals = goalsOf(level)): Cell[] {
  return level.exit === NO_CELL ? [...goals] : [level.exit, ...goals];
}

/** Whether it has a tile that makes order matter. */
export const isPuzzle = oncePerLevel((level): boolean =>
  level.registry.tiles.some(({ group, index }) => group === 'puzzle' && level.tiles.includes(index)),
);

/** Whether the desktop game can load it. */
export function isDesktopMap(level: Level): boolean {
  return level.registry.desktop && !isPuzzle(level);
}
