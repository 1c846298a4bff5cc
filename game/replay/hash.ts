import crc32 from 'crc-32';
import { arenaOf } from '../level/arena.ts';
import { cellsWithRole, oncePerLevel, type Level } from '../level/level.ts';
import { FIRST_CIRCUIT, SOLID, WALKABLE, wiringOf } from '../level/wiring.ts';
import { FACINGS } from '../sim/input.ts';
import type { Unit, World } from '../sim/world.ts';

/** Numbers are hashed as text, which is the same on every machine. */
function checksum(text: string): string {
  return (crc32.bstr(text) >>> 0).toString(16).padStart(8, '0');
}

/**
 * Names each circuit by its first trigger, so that the pair numbers in the map do not show.
 * A gate that nothing opens is one more solid cell.
 */
function circuitNames(level: Level): number[] {
  return wiringOf(level).circuits.map(({ triggers }, circuit) => {
    if (circuit === WALKABLE) return WALKABLE;
    return triggers.length > 0 ? FIRST_CIRCUIT + triggers[0].cell : SOLID;
  });
}

/** Each cell where the lock differs from the one before, and that lock. */
function lockChanges(level: Level, names: number[]): number[] {
  const { locks } = wiringOf(level);
  const changes: number[] = [];
  for (let cell = 0; cell < locks.length; cell++) {
    if (cell === 0 || names[locks[cell]] !== names[locks[cell - 1]]) changes.push(cell, names[locks[cell]]);
  }
  return changes;
}

/**
 * A hash of all that the simulation can tell about a level, and of nothing else: not its layout as text, its glyphs,
 * decoration or pair numbers. A wall differs from a solid prop only where that moves the boss's arena.
 */
export const levelHash = oncePerLevel((level): string => {
  const names = circuitNames(level);
  const arena = arenaOf(level);
  const terrain = [level.width, level.height, lockChanges(level, names)].join(';');
  const things = [
    [level.start, level.exit, level.key, level.boss],
    arena && [arena.x, arena.y, arena.width, arena.height],
    cellsWithRole(level, 'spikes'),
    cellsWithRole(level, 'chaser'),
    wiringOf(level).triggers.map(({ cell, role, circuit }) => [cell, role, names[circuit]]),
  ].join(';');
  return checksum(terrain) + checksum(things);
});

function unitState({ x, y, health, facing }: Unit): number[] {
  return [x, y, health, FACINGS[facing].input];
}

/** A hash of all in a world that bears on what happens next. The open circuits follow from the fired triggers. */
export function stateHash(world: World): string {
  const { hero, boss } = world;
  return checksum(
    [
      [world.tick, world.status, world.random, world.keyHeld],
      [unitState(hero), hero.safeFor, hero.reload, hero.abilityFor, hero.cooldown, hero.dashX, hero.dashY],
      boss && [unitState(boss), boss.state, boss.timer, boss.aimX, boss.aimY],
      world.chasers.map(unitState),
      world.shots.map(({ x, y, dx, dy, life, byBoss }) => [x, y, dx, dy, life, byBoss]),
      [...world.fired],
      world.plates.map(({ cell, ticks }) => [cell, ticks]),
    ].join(';'),
  );
}
