import { neighbour, NO_CELL, roleAt, SIDES, type Cell } from '../../level/level.ts';
import { cellsBeside } from '../../level/moves.ts';
import { cellUnder } from '../../sim/geometry.ts';
import type { World } from '../../sim/state.ts';
import { sendFrom, type Play } from '../play.ts';
import { doorsOf, smallKeysOf, TAKE_SMALL_KEY, UNLOCK } from './deeds.ts';

declare module '../../sim/events.ts' {
  interface Events {
    doors: { type: 'small-key' } | { type: 'door-unlocked'; cell: Cell };
  }
}

function takeSmallKey(world: World): void {
  const { level, hero } = world;
  const cell = cellUnder(level, hero);
  if (roleAt(level, cell) !== 'small-key' || world.taken.has(cell)) return;
  TAKE_SMALL_KEY.apply(level, world, cell);
  world.changes++;
  sendFrom(world, cell, { type: 'small-key' });
}

/** The doors beside the hero that it can unlock. */
export function doorsAround(world: World): Cell[] {
  const { level, hero } = world;
  if (world.smallKeys === 0) return [];
  return cellsBeside(level, cellUnder(level, hero)).filter(
    (cell) => roleAt(level, cell) === 'locked-door' && UNLOCK.allows(level, world, cell),
  );
}

/** Between two doors, or a door and a switch, the hero chooses by facing. */
function doorFaced(world: World): Cell {
  const { level, hero } = world;
  const ahead = neighbour(level, cellUnder(level, hero), SIDES.indexOf(hero.facing));
  return doorsAround(world).includes(ahead) ? ahead : NO_CELL;
}

function unlock(world: World, cell: Cell): void {
  UNLOCK.apply(world.level, world, cell);
  world.changes++;
  sendFrom(world, cell, { type: 'door-unlocked', cell });
}

export default {
  use: {
    around: doorsAround,
    inReach: doorFaced,
    otherwise: (world) => doorsAround(world).at(0) ?? NO_CELL,
    work: unlock,
    needsPress: true,
  },
  beforeShots: takeSmallKey,
  hashLevel: { 'small-key': smallKeysOf, 'locked-door': doorsOf },
  hashState: ({ level, wiring, open, taken, useHeld }) => [
    [...taken],
    doorsOf(level).filter((cell) => open[wiring.locks[cell]]),
    useHeld,
  ],
} satisfies Play;
