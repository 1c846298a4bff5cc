// Finds what stands between the reachable part of a map and the rest.
import {
  cellAt,
  cellX,
  cellY,
  neighbour,
  NO_CELL,
  oncePerLevel,
  roleAt,
  type Cell,
  type Level,
} from '../../game/level/level.ts';
import { flood } from '../../game/proof/flood.ts';
import { prove } from '../../game/proof/proof.ts';
import { LEVER_REACH } from '../../game/level/rules.ts';
import { WALKABLE, wiringOf, type Trigger } from '../../game/level/wiring.ts';

/** From the likeliest slip to the least: a way through gates is blamed before one through props, and walls come last. */
const OBSTACLES = ['gate', 'prop', 'wall'] as const;

export interface Blame {
  /** For each unreached cell, the obstacle on the easiest way to it: the first of the hardest kind. */
  readonly obstacle: Int32Array;
  /** For each unreached cell, when that way was found. */
  readonly order: Int32Array;
}

/** Floods on from the reached cells, and passes an obstacle only when nothing easier is left. Each cell is visited once. */
export const blameOf = oncePerLevel((level): Blame => {
  const { reached, open } = prove(level);
  const { locks } = wiringOf(level);
  const hardnessOfTile = level.registry.tiles.map(({ role }) => OBSTACLES.findIndex((kind) => kind === role));
  const hardness = (cell: Cell): number =>
    cell === NO_CELL || open[locks[cell]] ? -1 : hardnessOfTile[level.tiles[cell]];
  const obstacle = new Int32Array(reached.length).fill(NO_CELL);
  const order = new Int32Array(reached.length);
  const seen = Uint8Array.from(reached, (when) => (when > 0 ? 1 : 0));
  const waiting: Cell[][] = OBSTACLES.map(() => []);
  const queue = new Int32Array(reached.length);
  let size = 0;
  for (let cell = 0; cell < seen.length; cell++) if (seen[cell]) queue[size++] = cell;

  for (let head = 0; head < size;) {
    for (; head < size; head++) {
      const cell = queue[head];
      order[cell] = head;
      for (let side = 0; side < 4; side++) {
        const next = neighbour(level, cell, side);
        if (next === NO_CELL || seen[next]) continue;
        seen[next] = 1;
        const kind = hardness(next);
        obstacle[next] = kind > hardness(obstacle[cell]) ? next : obstacle[cell];
        if (kind < 0) queue[size++] = next;
        else waiting[kind].push(next);
      }
    }
    for (const cell of waiting.find(({ length }) => length > 0)?.splice(0) ?? []) queue[size++] = cell;
  }
  return { obstacle, order };
});

/** Of some triggers that never fire, the one that is easiest to get at, and what is in the way. */
export function easiestTrigger(
  level: Level,
  triggers: readonly Trigger[],
): { trigger: Trigger; obstacle: Cell } {
  const { obstacle, order } = blameOf(level);
  const { locks } = wiringOf(level);
  let best = { trigger: triggers[0], from: triggers[0].cell };
  for (const trigger of triggers) {
    for (const [dx, dy] of trigger.role === 'lever' ? LEVER_REACH : [[0, 0]]) {
      const from = cellAt(level, cellX(level, trigger.cell) + dx, cellY(level, trigger.cell) + dy);
      if (from !== NO_CELL && locks[from] === WALKABLE && order[from] < order[best.from])
        best = { trigger, from };
    }
  }
  return { trigger: best.trigger, obstacle: obstacle[best.from] };
}

/** Whether one prop is all that joins the reached part of the map to a cell's. */
export function isOnlyWay(level: Level, prop: Cell, target: Cell): boolean {
  const { reached } = prove(level);
  const others = flood(level, target, (cell) => cell !== prop && roleAt(level, cell) !== 'wall');
  return !others.some((cell) => reached[cell] > 0);
}
