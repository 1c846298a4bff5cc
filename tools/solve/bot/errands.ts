// The proof's steps, as things for the bot to go and do.
import {
  cellAt,
  cellsWithRole,
  cellX,
  cellY,
  createLevel,
  neighbour,
  oncePerLevel,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import { prove, type Step } from '../../../game/proof/proof.ts';
import { isSolid, LEVER_REACH } from '../../../game/level/rules.ts';
import { SOLID, wiringOf, type Trigger } from '../../../game/level/wiring.ts';
import { cellUnder } from '../../../game/sim/geometry.ts';
import type { World } from '../../../game/sim/world.ts';
import { spikesOf } from './ground.ts';
import type { Tactics } from './tactics.ts';

/** Spikes further than this many cells from safe ground cannot be crossed unhurt by every hero. */
const SPIKE_DEPTH = 6;

/** The level with a wall wherever spikes lie too deep. */
const withWideSpikesWalled = oncePerLevel((level): Level => {
  const { locks } = wiringOf(level);
  const isDeep = spikesOf(level).slice();
  const isWayOut = (cell: Cell): boolean => isDeep[cell] === 0 && locks[cell] !== SOLID;
  let deep = cellsWithRole(level, 'spikes');
  for (let depth = 0; depth < SPIKE_DEPTH; depth++) {
    const rim = deep.filter((cell) => [0, 1, 2, 3].some((side) => isWayOut(neighbour(level, cell, side))));
    for (const cell of rim) isDeep[cell] = 0;
    deep = deep.filter((cell) => isDeep[cell]);
  }
  const tiles = level.tiles.slice();
  for (const cell of deep) tiles[cell] = level.registry.wall.index;
  return createLevel({ ...level, tiles });
});

export function errandsOf(level: Level, { shunsWideSpikes }: Tactics): readonly Step[] {
  const safer = shunsWideSpikes ? prove(withWideSpikesWalled(level)) : undefined;
  return (safer?.beatable ? safer : prove(level)).steps;
}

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
