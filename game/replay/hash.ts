import crc32 from 'crc-32';
import { oncePerLevel, type Level } from '../level/level.ts';
import type { Role } from '../level/registry.ts';
import { circuitNamesOf, wiringOf } from '../level/wiring.ts';
import plays from '../mechanics/generated/play.ts';
import { merged } from '../mechanics/list.ts';
import type { Hashed, Play } from '../mechanics/play.ts';
import { unitState, type World } from '../sim/state.ts';

const OF_ROLE = merged(Object.values(plays).map((play) => play.hashLevel)) satisfies Record<Role, unknown>;

// Stored replays fix where these stand in the text. Any other mechanic comes after them, and only for a level
// that has it, so that adding one changes no hash.
const FIXED_MECHANICS = ['scenery', 'gates', 'key', 'boss', 'spikes', 'chasers', 'exit'];

/** Numbers are hashed as text, which is the same on every machine. */
function checksum(parts: readonly Hashed[]): string {
  return (crc32.bstr(parts.join(';')) >>> 0).toString(16).padStart(8, '0');
}

const otherMechanicsOf = oncePerLevel((level) =>
  Object.entries<Play>(plays)
    .filter(([name]) => !FIXED_MECHANICS.includes(name))
    .map(([name, play]) => ({
      name,
      play,
      cells: Object.values(play.hashLevel).map((hash) => hash?.(level) ?? null),
    }))
    .filter(({ cells }) => cells.join('') !== ''),
);

/** Each cell where the lock differs from the one before, and that lock. */
function lockChanges(level: Level): number[] {
  const { locks } = wiringOf(level);
  const names = circuitNamesOf(level);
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
  const { start, exit, key, boss, spikes, chaser, lever } = OF_ROLE;
  const things = [
    [start(level), exit(level), key(level), boss(level)],
    spikes(level),
    chaser(level),
    lever(level),
    ...otherMechanicsOf(level).flatMap(({ name, cells }) => [name, ...cells]),
  ];
  return checksum([level.width, level.height, lockChanges(level)]) + checksum(things);
});

/** A hash of all in a world that bears on what happens next. */
export function stateHash(world: World): string {
  const { hero } = world;
  const { key, boss, chasers, gates } = plays;
  return checksum([
    [world.tick, world.status, world.random, key.hashState(world)],
    [unitState(hero), hero.safeFor, hero.reload, hero.abilityFor, hero.cooldown, hero.dashX, hero.dashY],
    boss.hashState(world),
    chasers.hashState(world),
    world.shots.map(({ x, y, dx, dy, life, byBoss }) => [x, y, dx, dy, life, byBoss]),
    gates.hashState(world),
    ...otherMechanicsOf(world.level).map(({ play }) => play.hashState?.(world) ?? null),
  ]);
}
