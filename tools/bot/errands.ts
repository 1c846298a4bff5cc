// The proof's steps, as things for the bot to go and do.
import { cellAt, cellX, cellY, type Cell } from '../../game/level/level.ts';
import type { Step } from '../../game/level/proof.ts';
import { isSolid, LEVER_REACH } from '../../game/level/rules.ts';
import type { Trigger } from '../../game/level/wiring.ts';
import { cellUnder } from '../../game/sim/geometry.ts';
import type { World } from '../../game/sim/world.ts';

export function isDone(world: World, errand: Step): boolean {
  if (errand.kind === 'exit') return world.status === 'won';
  if (errand.kind === 'key') return world.keyHeld;
  if (errand.kind === 'boss') return world.boss?.state === 'dead';
  return world.open[world.wiring.triggerAt.get(errand.cell)!.circuit] === 1;
}

function firingCells({ level, wiring, open }: World, { role, cell }: Trigger): Cell[] {
  if (role === 'plate') return [cell];
  return LEVER_REACH.map(([dx, dy]) =>
    cellAt(level, cellX(level, cell) + dx, cellY(level, cell) + dy),
  ).filter((near) => !isSolid(wiring, open, near));
}

/** The cells from which it can be done. Any trigger of a circuit serves as well as the one that the proof names. */
export function targetsOf(world: World, errand: Step): Cell[] {
  if (errand.kind === 'boss') return [cellUnder(world.level, world.boss!)];
  const trigger = world.wiring.triggerAt.get(errand.cell);
  if (!trigger) return [errand.cell];
  return world.wiring.circuits[trigger.circuit].triggers.flatMap((each) => firingCells(world, each));
}
