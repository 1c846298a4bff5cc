// Walks a way through a puzzle cell by cell, with no eye on danger. That shows a dead end just as it was found.
import { sideOf, SIDES, type Level } from '../../../game/level/level.ts';
import type { Way } from '../../../game/proof/puzzle/trail.ts';
import type { Step } from '../../../game/proof/reach.ts';
import type { Replay } from '../../../game/replay/replay.ts';
import { isStepDone } from '../../../game/sim/goals.ts';
import type { Input } from '../../../game/sim/input.ts';
import { DEFAULT_HERO, type HeroId } from '../../../game/sim/tuning.ts';
import type { World } from '../../../game/sim/world.ts';
import { TurnRun } from '../../../game/turn-dungeon/run.ts';
import { inputsOfTurn, MAX_TURN_TICKS, stepToward } from '../../../game/turn-dungeon/turn.ts';
import { work } from './steps.ts';

function* doing(world: World, goal: Step): Generator<Input, void> {
  const end = world.tick + MAX_TURN_TICKS;
  while (!isStepDone(world, goal) && world.tick < end) {
    if (goal.kind === 'lever') yield* inputsOfTurn(world, 'act');
    else yield work(world, goal) ?? 0;
  }
}

function* inputsAlong(world: World, { path, steps }: Way): Generator<Input, void> {
  let next = 0;
  for (const [move, cell] of path.entries()) {
    let isPush = false;
    for (; steps[next]?.move === move; next++) {
      isPush = steps[next].kind === 'block';
      yield* doing(world, steps[next]);
    }
    if (!isPush && move + 1 < path.length)
      yield* stepToward(world, SIDES[sideOf(world.level, cell, path[move + 1])]);
  }
}

/** A run that follows a way from the start, until its end or the hero's. */
export function replayAlong(level: Level, way: Way, hero: HeroId = DEFAULT_HERO): Replay {
  const run = new TurnRun(level, hero);
  for (const input of inputsAlong(run.world, way)) {
    run.tick(input);
    if (run.world.status !== 'playing') break;
  }
  return run.toReplay();
}
