// The steps of a route, as things for the bot to go and do.
import { NO_CELL, oncePerLevel, roleAt, sideOf, SIDES, type Cell } from '../../../game/level/level.ts';
import { cellsBeside } from '../../../game/level/moves.ts';
import { firingCells, isPuzzle, isSolid } from '../../../game/level/rules.ts';
import { Flood } from '../../../game/proof/flood.ts';
import type { Step } from '../../../game/proof/reach.ts';
import { cellUnder } from '../../../game/sim/geometry.ts';
import { FACINGS, USE, type Input } from '../../../game/sim/input.ts';
import { usableInReach } from '../../../game/sim/step.ts';
import type { World } from '../../../game/sim/world.ts';

const floodOf = oncePerLevel((level) => new Flood(level));

/** The cells from which it can be done. A lever can be in reach from two corridors, so only those beside the route's count. */
export function targetsOf({ level, wiring, open, boss }: World, goal: Step): Cell[] {
  if (goal.kind === 'boss') return [cellUnder(level, boss!)];
  if (isPuzzle(level)) return [goal.from];
  const trigger = wiring.triggerAt.get(goal.cell);
  if (!trigger) return [goal.cell];
  const inReach = firingCells(level, trigger);
  const flood = floodOf(level);
  flood.restart(goal.from);
  return [...flood.spread((cell) => inReach.includes(cell) && !isSolid(wiring, open, cell))];
}

/** Use only for a lever, which can do no harm. */
export function pullIfInReach(world: World): Input {
  const cell = usableInReach(world);
  return cell !== NO_CELL && roleAt(world.level, cell) === 'lever' ? USE : 0;
}

/** One tick of pushing, unlocking or flipping. Nothing for any other step. */
export function work(world: World, { kind, cell, from }: Step): Input | undefined {
  const { level } = world;
  const toward = (next: Cell): Input => FACINGS[SIDES[sideOf(level, from, next)]].input;
  if (kind === 'block') return world.slide ? 0 : toward(cell);
  if (kind !== 'locked-door' && kind !== 'switch') return undefined;
  if (world.useHeld) return 0;
  if (usableInReach(world) === cell || pullIfInReach(world)) return USE;
  if (kind === 'locked-door') return toward(cell);
  // A door that the hero faces comes before the switch, so it turns away.
  return toward(cellsBeside(level, from).find((next) => roleAt(level, next) !== 'locked-door') ?? cell);
}
