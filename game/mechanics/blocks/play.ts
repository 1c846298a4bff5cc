import { cellsWithRole, neighbour, SIDES, type Cell } from '../../level/level.ts';
import { isAllowed } from '../../level/moves.ts';
import { activeAbility } from '../../sim/abilities.ts';
import { cellUnder, centreOf, strideToward } from '../../sim/geometry.ts';
import { FACINGS, facingOf, inputX, inputY, type Facing, type Input } from '../../sim/input.ts';
import type { World } from '../../sim/state.ts';
import { CELL, HERO, ticks } from '../../sim/tuning.ts';
import { sendFrom, type Play } from '../play.ts';
import { cellBeyond, isSocket, PUSH } from './deeds.ts';

/** A push under way. The board already has the block at `to`, and the hero follows it into `from`. */
export interface Slide {
  readonly from: Cell;
  readonly to: Cell;
  readonly ticksLeft: number;
}

declare module '../../sim/state.ts' {
  interface World {
    /** For how many ticks in a row the hero has pressed against a block that can move. */
    leaning: number;
    slide: Slide | null;
    pushes: number;
  }
}

declare module '../../sim/events.ts' {
  interface Events {
    blocks: { type: 'push' | 'socket-filled'; cell: Cell };
  }
}

/** The hero must lean for a moment, so that walking up to a block or brushing it moves nothing. */
export const BLOCK = { leanTicks: ticks(0.2), slideTicks: ticks(0.17), easeSpeed: 240 } as const;

/** Whether there is a block on that side of the hero's cell, and room for it to go. */
export function canPush(world: World, facing: Facing): boolean {
  const { level, hero } = world;
  const from = cellUnder(level, hero);
  return isAllowed(level, world, { deed: PUSH, cell: neighbour(level, from, SIDES.indexOf(facing)), from });
}

/** The way in which the hero presses on a block that it touches. A slanting walk or a dash does not count. */
function wayLeant(world: World, input: Input): Facing | undefined {
  const { level, hero } = world;
  const [dx, dy] = [inputX(input), inputY(input)];
  if (Math.abs(dx) + Math.abs(dy) !== 1 || activeAbility(hero) === 'dash') return undefined;
  const middle = centreOf(level, cellUnder(level, hero));
  const touches = (hero.x - middle.x) * dx + (hero.y - middle.y) * dy >= CELL / 2 - HERO.half;
  return touches && canPush(world, facingOf(dx, dy)) ? facingOf(dx, dy) : undefined;
}

function startPush(world: World, from: Cell): void {
  const { level, hero, wiring, open } = world;
  const cell = neighbour(level, from, SIDES.indexOf(hero.facing));
  const to = cellBeyond(level, cell, from);
  const circuit = wiring.triggerAt.get(to)?.circuit;
  const wasShut = circuit !== undefined && !open[circuit];
  PUSH.apply(level, world, cell, from);
  world.changes++;
  world.pushes++;
  world.leaning = 0;
  world.slide = { from: cell, to, ticksLeft: BLOCK.slideTicks };
  sendFrom(world, cell, { type: 'push', cell });
  if (wasShut && open[circuit] && wiring.circuits[circuit].panels.length > 0)
    sendFrom(world, to, { type: 'gates-opened', circuit });
}

/** Eases the hero into line with the block, and pushes once it has leant for long enough. */
function lean(world: World, facing: Facing): void {
  const { level, hero } = world;
  const from = cellUnder(level, hero);
  const middle = centreOf(level, from);
  const line = FACINGS[facing].x === 0 ? { x: middle.x, y: hero.y } : { x: hero.x, y: middle.y };
  const stride = strideToward(hero, line, BLOCK.easeSpeed);
  world.leaning = hero.facing === facing ? world.leaning + 1 : 1;
  hero.x += stride.x;
  hero.y += stride.y;
  hero.facing = facing;
  if (world.leaning >= BLOCK.leanTicks) startPush(world, from);
}

function slideOn(world: World, { from, to, ticksLeft }: Slide): void {
  const { level, hero } = world;
  const end = centreOf(level, from);
  hero.x += ((end.x - hero.x) / ticksLeft) | 0;
  hero.y += ((end.y - hero.y) / ticksLeft) | 0;
  world.slide = ticksLeft > 1 ? { from, to, ticksLeft: ticksLeft - 1 } : null;
  if (!world.slide && isSocket(level, to)) sendFrom(world, to, { type: 'socket-filled', cell: to });
}

function carry(world: World, input: Input): boolean {
  const facing = world.slide ? undefined : wayLeant(world, input);
  if (world.slide) slideOn(world, world.slide);
  else if (facing) lean(world, facing);
  else {
    world.leaning = 0;
    return false;
  }
  world.hero.moving = true;
  return true;
}

export default {
  state: {
    start: () => ({ leaning: 0, slide: null, pushes: 0 }),
    copy: ({ leaning, slide, pushes }) => ({ leaning, slide, pushes }),
  },
  carry,
  isBusy: (world) => world.slide !== null,
  // The numbers of sockets are hashed with the other triggers.
  hashLevel: {
    block: (level) => cellsWithRole(level, 'block'),
    socket: (level) => cellsWithRole(level, 'socket'),
  },
  hashState: ({ blocks, leaning, slide }) => [[...blocks.keys()], leaning, slide && slide.ticksLeft],
} satisfies Play<'leaning' | 'slide' | 'pushes'>;
