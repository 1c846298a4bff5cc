// The proof counts the boss as beaten at its cell. In a puzzle, where ways can shut, two rules make that true: it can
// be hurt only from its den, and it goes back to its cell if it is ever outside.
import { layoutKey, type Board } from '../../level/board.ts';
import { oncePerLevel, type Level } from '../../level/level.ts';
import { twoWaySteps } from '../../level/moves.ts';
import { isPuzzle } from '../../level/rules.ts';
import { Flood } from '../../proof/flood.ts';
import { cellUnder, type Point } from '../../sim/geometry.ts';

const lastDenOf = oncePerLevel((level) => ({ flood: new Flood(level), key: '' }));

/** Whether one could now walk from the boss's cell to a place and back. */
export function isInDen(world: Board & { readonly level: Level }, place: Point): boolean {
  const { level } = world;
  if (!isPuzzle(level)) return true;
  const den = lastDenOf(level);
  const key = layoutKey(world);
  if (den.key !== key) {
    den.key = key;
    den.flood.restart(level.boss);
    den.flood.spread(twoWaySteps(level, world));
  }
  return den.flood.reached[cellUnder(level, place)] > 0;
}
