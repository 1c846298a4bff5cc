import { neighbour, type Level } from '../../game/level/level.ts';
import { solvePuzzle } from '../../game/proof/puzzle/solve.ts';
import { prove, type Step } from '../../game/proof/proof.ts';
import { allGatesShut, isPuzzle, isSolid } from '../../game/level/rules.ts';
import { wiringOf } from '../../game/level/wiring.ts';
import { isBossAwake } from '../../game/mechanics/boss/play.ts';
import { cellUnder } from '../../game/sim/geometry.ts';
import { step } from '../../game/sim/step.ts';
import { CELL } from '../../game/sim/tuning.ts';
import { cloneWorld, type World } from '../../game/sim/world.ts';
import { DungeonScreen } from '../../game/turn-dungeon/screen.ts';
import { inputsOfTurn } from '../../game/turn-dungeon/turn.ts';
import type { Action } from '../../game/turn/index.ts';

export const USE_ABILITY_ACTION = { id: 6, data: { x: 5, y: 61 } };

const ACTIONS = [{ id: 1 }, { id: 2 }, { id: 3 }, { id: 4 }, { id: 5 }, USE_ABILITY_ACTION];

/** For each step of the proof, every cell's walking distance to it. */
function distancesToSteps(level: Level) {
  const wiring = wiringOf(level);
  const open = allGatesShut(wiring);
  return prove(level).steps.map(({ cell, from }) => {
    const distances = new Map([[from, 0]]);
    for (const [at, distance] of distances) {
      for (const next of [0, 1, 2, 3].map((side) => neighbour(level, at, side))) {
        if (!isSolid(wiring, open, next) && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
    open[wiring.triggerAt.get(cell)?.circuit ?? 0] = 1;
    return distances;
  });
}

function isDone(world: World, { kind, cell }: Step) {
  if (kind === 'key') return world.keyHeld;
  if (kind === 'boss') return world.boss!.state === 'dead';
  return kind !== 'exit' && world.open[world.wiring.triggerAt.get(cell)!.circuit];
}

/** Actions that win, found by a beam search over turns. */
export function searchTurns(start: World, width = 16): Action[] | undefined {
  const { level } = start;
  const { steps } = prove(level);
  const distances = distancesToSteps(level);
  const screen = new DungeonScreen();
  const worth = (world: World) => {
    const { hero, boss, chasers } = world;
    const index = steps.findIndex((next) => !isDone(world, next));
    const far =
      steps[index].kind === 'boss' && isBossAwake(boss)
        ? Math.max(5, (Math.abs(boss.x - hero.x) + Math.abs(boss.y - hero.y)) / CELL) - 5
        : (distances[index].get(cellUnder(level, hero)) ?? 500);
    const enemies = chasers.reduce((sum, { health }) => sum + health / 2, boss?.health ?? 0);
    return index * 10_000 - far * 2 + hero.health * 3 - enemies;
  };

  let beam = [{ world: start, actions: [] as Action[], worth: 0 }];
  while (beam.length > 0 && beam[0].actions.length < 2000) {
    const best = new Map<string, (typeof beam)[0]>();
    for (const before of beam) {
      for (const action of ACTIONS) {
        const world = cloneWorld(before.world);
        for (const input of inputsOfTurn(world, screen.turnOf(world, action))) step(world, input);
        if (world.status === 'won') return [...before.actions, action];
        const after = {
          world,
          actions: [...before.actions, action],
          worth: worth(world) + world.shots.length / 4,
        };
        const place = `${cellUnder(level, world.hero)} ${world.hero.health}`;
        if (world.status === 'playing' && after.worth > (best.get(place)?.worth ?? -Infinity))
          best.set(place, after);
      }
    }
    beam = [...best.values()].sort((a, b) => b.worth - a.worth).slice(0, width);
  }
}

export const actionsOf = (digits: string) => [...digits].map((id) => ACTIONS[Number(id) - 1]);

/** A puzzle needs no search: each move of its solution is a turn, and so is each use of a door or a switch. */
function turnsOfPuzzle(level: Level) {
  const { path, steps } = solvePuzzle(level);
  const turns = path.map((cell, move) => {
    const uses = steps.filter((each) => each.move === move && ['switch', 'locked-door'].includes(each.kind));
    const side = [-level.width, level.width, -1, 1].indexOf(path[move + 1] - cell);
    return '5'.repeat(uses.length) + (side < 0 ? '' : side + 1);
  });
  return turns.join('');
}

/** The ids of actions that win: the known ones if they still do, or else those of a new search. */
export function winningTurns(start: World, known = '') {
  const [world, screen] = [cloneWorld(start), new DungeonScreen()];
  for (const action of actionsOf(known)) {
    for (const input of inputsOfTurn(world, screen.turnOf(world, action))) step(world, input);
  }
  if (world.status === 'won') return known;
  if (isPuzzle(start.level)) return turnsOfPuzzle(start.level);
  // A narrow search is several times as quick, and mostly enough.
  return (searchTurns(start, 4) ?? searchTurns(start))?.map(({ id }) => id).join('');
}
