import { NO_CELL, type Level } from '../level/level.ts';
import { startingBoard } from '../level/moves.ts';
import { wiringOf } from '../level/wiring.ts';
import plays from '../mechanics/generated/play.ts';
import { merged } from '../mechanics/list.ts';
import { centreOf } from './geometry.ts';
import type { Hero, Shot, World } from './state.ts';
import { HERO, HEROES, type HeroId } from './tuning.ts';

export type { Hero, Shot, Unit, World } from './state.ts';

const STATES = Object.values(plays).flatMap((play) => ('state' in play ? [play.state] : []));

function createHero(level: Level, id: HeroId): Hero {
  const { x, y } = centreOf(level, level.start);
  return {
    x,
    y,
    health: HEROES[id].health,
    facing: 'down',
    moving: false,
    id,
    safeFor: HERO.spawnSafeTicks,
    reload: 0,
    abilityFor: 0,
    cooldown: 0,
    dashX: 0,
    dashY: 0,
  };
}

export function createWorld(level: Level, hero: HeroId, seed: number): World {
  if (level.start === NO_CELL) throw new Error('The level has no start, so it cannot be played.');
  return cloneWorld({
    ...startingBoard(level),
    ...merged(STATES.map((state) => state.start(level))),
    level,
    wiring: wiringOf(level),
    tick: 0,
    status: 'playing',
    random: seed | 0,
    hero: createHero(level, hero),
    shots: [],
    shotsFired: 0,
    useHeld: false,
    moves: 0,
    changes: 0,
    events: [],
  });
}

function cloneShot({ x, y, id, byBoss, dx, dy, life }: Shot): Shot {
  return { x, y, id, byBoss, dx, dy, life };
}

/**
 * A copy that runs on by itself, for undo, seeking and looking ahead. Every world is made here, and nothing by
 * spreading, so that V8 gives them all one shape. A second would halve the speed of `step`.
 */
export function cloneWorld(world: World): World {
  const { level, hero } = world;
  const copy = {
    level,
    wiring: world.wiring,
    tick: world.tick,
    status: world.status,
    random: world.random,
    hero: Object.assign(createHero(level, hero.id), hero),
    shots: world.shots.map(cloneShot),
    shotsFired: world.shotsFired,
    open: world.open.slice(),
    goalsLeft: world.goalsLeft,
    blocks: world.blocks,
    taken: world.taken,
    smallKeys: world.smallKeys,
    useHeld: world.useHeld,
    moves: world.moves,
    changes: world.changes,
    events: [] as World['events'],
  } as World;
  for (const state of STATES) Object.assign(copy, state.copy(world));
  return copy;
}
