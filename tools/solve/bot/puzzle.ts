// What the bot does where it stands to work a puzzle's step.
import { NO_CELL, roleAt, sideOf, SIDES, type Cell } from '../../../game/level/level.ts';
import { cellsBeside } from '../../../game/level/moves.ts';
import type { Step } from '../../../game/proof/reach.ts';
import { FACINGS, USE, type Input } from '../../../game/sim/input.ts';
import { usableInReach } from '../../../game/sim/step.ts';
import type { World } from '../../../game/sim/world.ts';

function toward({ level }: World, from: Cell, cell: Cell): Input {
  return FACINGS[SIDES[sideOf(level, from, cell)]].input;
}

/** Use only for a lever, which can do no harm. */
export function pullIfInReach(world: World): Input {
  const cell = usableInReach(world);
  return cell !== NO_CELL && roleAt(world.level, cell) === 'lever' ? USE : 0;
}

/** One tick of pushing, unlocking or flipping. Nothing for any other step. */
export function work(world: World, { kind, cell, from }: Step): Input | undefined {
  if (kind === 'block') return world.slide ? 0 : toward(world, from, cell);
  if (kind !== 'locked-door' && kind !== 'switch') return undefined;
  if (world.useHeld) return 0;
  if (usableInReach(world) === cell || pullIfInReach(world)) return USE;
  if (kind === 'locked-door') return toward(world, from, cell);
  // A door that the hero faces comes before the switch, so it turns away.
  const away = cellsBeside(world.level, from).find((next) => roleAt(world.level, next) !== 'locked-door');
  return toward(world, from, away ?? cell);
}
