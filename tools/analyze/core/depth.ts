// The longest chain of dependencies.
import { NO_CELL, type Cell, type Level } from '../../../game/level/level.ts';
import { allGatesShut, cellsAround, placesToReach, triggersFiredFrom } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { shuttersFlippedBy, switchesOf } from '../../../game/mechanics/switches/deeds.ts';
import { Flood } from '../../../game/proof/flood.ts';
import { solutionOf } from '../../../game/proof/solution.ts';

/** For each cell, the doors and shutters that reaching it opens. Each key goes with the door that the solution spends it on. */
function barriersOpenedFrom(level: Level): Map<Cell, number[]> {
  const opens = new Map<Cell, number[]>();
  const add = (from: Cell, circuit: number): unknown =>
    opens.set(from, [...(opens.get(from) ?? []), circuit]);
  for (const cell of switchesOf(level))
    for (const { circuit } of shuttersFlippedBy(level, cell))
      for (const from of cellsAround(level, cell)) add(from, circuit);
  const { steps } = solutionOf(level);
  const keys = steps.filter(({ kind }) => kind === 'small-key');
  const doors = steps.filter(({ kind }) => kind === 'locked-door');
  doors.forEach(({ cell }, index) => add(keys[index].cell, wiringOf(level).locks[cell]));
  return opens;
}

/** In each round the hero goes everywhere that is open, and then uses all that was passed. Counts the rounds that a win needs. */
export function depthOf(level: Level): number {
  const wiring = wiringOf(level);
  const { locks, circuits, barriers } = wiring;
  const open = allGatesShut(wiring);
  const opens = barriersOpenedFrom(level);
  const flood = new Flood(level);
  const unlock = (circuit: number): void => {
    if (open[circuit]) return;
    open[circuit] = 1;
    for (const { cells } of circuits[circuit]?.panels ?? [barriers[circuit - circuits.length]])
      for (const cell of cells) if (flood.cameFrom[cell] !== NO_CELL) flood.enter(cell);
  };
  const left = new Set(placesToReach(level));
  flood.enter(level.start);
  for (let depth = 0; ; depth++) {
    const cells = flood.spread((cell) => open[locks[cell]] !== 0);
    for (const cell of cells) left.delete(cell);
    if (left.size === 0 || cells.length === 0) return depth;
    for (const cell of cells) {
      for (const { circuit } of triggersFiredFrom(level, cell)) unlock(circuit);
      opens.get(cell)?.forEach(unlock);
    }
  }
}
