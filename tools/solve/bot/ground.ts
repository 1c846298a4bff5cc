import { cellsWithRole, cellX, cellY, oncePerLevel, sideOf, type Cell } from '../../../game/level/level.ts';
import { barredSidesOf, isBarred } from '../../../game/level/moves.ts';
import { isSolidAt, type Terrain } from '../../../game/sim/collision.ts';
import { inputToward, type Input } from '../../../game/sim/input.ts';

/** The lengths of a step to the next cell. 7 to 5 is close to the true ratio. */
export const STRAIGHT = 5;
export const DIAGONAL = 7;

export interface Heading {
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
  readonly input: Input;
}

/** Diagonals come first: of two equal ways, the one that starts on a diagonal has the fewest turns. */
export const HEADINGS: readonly Heading[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
].map(([dx, dy]) => ({ dx, dy, length: dx && dy ? DIAGONAL : STRAIGHT, input: inputToward(dx, dy) }));

/** For each cell, 1 if it has spikes. */
export const spikesOf = oncePerLevel((level): Uint8Array => {
  const spikes = new Uint8Array(level.tiles.length);
  for (const cell of cellsWithRole(level, 'spikes')) spikes[cell] = 1;
  return spikes;
});

export function cellToward({ level }: Terrain, cell: Cell, { dx, dy }: Heading): Cell {
  return cell + dy * level.width + dx;
}

/** Whether no one-way is against a step. On a slant that must hold by way of either corner, and back again. */
export function obeysArrows({ level }: Terrain, cell: Cell, { dx, dy }: Heading): boolean {
  const barred = barredSidesOf(level);
  if (!barred) return true;
  if (dx === 0 || dy === 0) return !isBarred(level, cell, sideOf(level, cell, cell + dy * level.width + dx));
  return [0, dx].every((across) => [0, dy * level.width].every((down) => barred[cell + across + down] === 0));
}

/** A diagonal step cuts no corner: not of a solid, nor of spikes unless it starts or ends on some. */
export function canStep(terrain: Terrain, spikes: Uint8Array, cell: Cell, heading: Heading): boolean {
  const { level } = terrain;
  const { dx, dy } = heading;
  const x = cellX(level, cell);
  const y = cellY(level, cell);
  if (isSolidAt(terrain, x + dx, y + dy)) return false;
  if (dx === 0 || dy === 0) return true;
  if (isSolidAt(terrain, x + dx, y) || isSolidAt(terrain, x, y + dy)) return false;
  const cutsSpikes = spikes[cell + dx] | spikes[cell + dy * level.width];
  return cutsSpikes <= (spikes[cell] | spikes[cellToward(terrain, cell, heading)]);
}
