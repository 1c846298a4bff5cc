// A turn is a short burst of the real simulation's ticks, so turn-based play has no rules of its own.
import { NO_CELL, SIDES, type Cell } from '../level/level.ts';
import { canStep } from '../level/moves.ts';
import { isPuzzle } from '../level/rules.ts';
import { canPush } from '../mechanics/blocks/play.ts';
import { activeAbility, isAbilityReady, strideOf } from '../sim/abilities.ts';
import { cellUnder, centreOf, laneOf, middleOfLane } from '../sim/geometry.ts';
import {
  FACINGS,
  facingOf,
  inputToward,
  SHOOT,
  USE,
  USE_ABILITY,
  type Facing,
  type Input,
} from '../sim/input.ts';
import { isBusy, usableAround, usableInReach } from '../sim/step.ts';
import { CELL, HEROES } from '../sim/tuning.ts';
import type { Hero, World } from '../sim/world.ts';

export type Turn = Facing | 'act' | 'ability' | 'wait';

/** No turn takes longer. The longest, a dash that ends on a plate, is far below it. */
export const MAX_TURN_TICKS = 60;

type Inputs = Generator<Input, void>;

/** Waiting takes as long as a step does. */
function ticksOfStep(hero: Hero): number {
  return Math.round(CELL / strideOf(hero));
}

function* hold(input: Input, ticks: number): Inputs {
  for (let tick = 0; tick < ticks; tick++) yield input;
}

/** Walks the way the hero is told until no further tick would bring it nearer to the middle of that cell. */
function* walkTo({ hero }: World, facing: Facing, column: number, row: number): Inputs {
  const { x, y, input } = FACINGS[facing];
  const ahead = (): number => (middleOfLane(column) - hero.x) * x + (middleOfLane(row) - hero.y) * y;
  while (ahead() * 2 > strideOf(hero)) yield input;
}

function canWalk(world: World, facing: Facing): boolean {
  return canStep(world.level, world, cellUnder(world.level, world.hero), SIDES.indexOf(facing));
}

/** One move or push, without waiting for what it sets off. */
export function* stepToward(world: World, facing: Facing): Inputs {
  const { x, y, input } = FACINGS[facing];
  const column = laneOf(world.hero.x) + x;
  const row = laneOf(world.hero.y) + y;
  if (canWalk(world, facing)) yield* walkTo(world, facing, column, row);
  else if (canPush(world, facing)) while (!world.slide) yield input;
  else yield* hold(input, ticksOfStep(world.hero));
}

/** A hero stands a few pixels off the middle of its cell, so it may have to lean to reach across a corner. */
function* use(world: World, cell: Cell): Inputs {
  if (world.useHeld && isPuzzle(world.level)) yield 0;
  if (usableInReach(world) !== NO_CELL) return yield USE;
  const { x, y } = centreOf(world.level, cell);
  yield inputToward(x - world.hero.x, y - world.hero.y) | USE;
}

function* shootOnce(world: World): Inputs {
  const { hero, tick } = world;
  while (hero.reload > 0) yield 0;
  yield SHOOT;
  yield* hold(0, ticksOfStep(hero) - (world.tick - tick));
}

function* useAbility(world: World): Inputs {
  const { hero } = world;
  if (!isAbilityReady(hero)) return yield* hold(0, ticksOfStep(hero));
  yield USE_ABILITY;
  while (activeAbility(hero) === 'dash') yield 0;
  if (HEROES[hero.id].ability === 'dash') yield* walkTo(world, hero.facing, laneOf(hero.x), laneOf(hero.y));
}

function* unboundedInputs(world: World, turn: Turn): Inputs {
  if (turn === 'wait') yield* hold(0, ticksOfStep(world.hero));
  else if (turn === 'ability') yield* useAbility(world);
  else if (turn !== 'act') yield* stepToward(world, turn);
  else {
    const [cell] = usableAround(world);
    yield* cell === undefined ? shootOnce(world) : use(world, cell);
  }
  while (isBusy(world)) yield 0;
}

/** The inputs of one turn. Step the world with each before taking the next. */
export function* inputsOfTurn(world: World, turn: Turn): Inputs {
  const end = world.tick + MAX_TURN_TICKS;
  for (const input of unboundedInputs(world, turn)) {
    if (world.status !== 'playing' || world.tick === end) return;
    yield input;
  }
}

/** A step toward a cell: along the longer way if that is free, else along the shorter. */
export function turnToward(world: World, column: number, row: number): Turn {
  const from = { x: laneOf(world.hero.x), y: laneOf(world.hero.y) };
  const dx = column - from.x;
  const dy = row - from.y;
  if (dx === 0 && dy === 0) return 'wait';
  const longer = facingOf(dx, dy);
  const shorter = FACINGS[longer].x === 0 ? dx && facingOf(dx, 0) : dy && facingOf(0, dy);
  return !canWalk(world, longer) && !canPush(world, longer) && shorter && canWalk(world, shorter)
    ? shorter
    : longer;
}
