// The search's shortcuts against a search that takes none, and the game against both.
import { expect, test } from 'vitest';
import { boardKey, copyBoard, type Situation } from '../../../game/level/board.ts';
import { neighbour, type Level } from '../../../game/level/level.ts';
import { canStep, isWon, optionsOn, perform } from '../../../game/level/moves.ts';
import { deadEndOf } from '../../../game/proof/puzzle/dead-end.ts';
import { SEARCH_WORK, solveFrom, solvePuzzle, startOf } from '../../../game/proof/puzzle/solve.ts';
import { shortestTour } from '../../../game/proof/puzzle/tour.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { situationOf } from '../../../game/sim/goals.ts';
import { ALL_INPUTS, DOWN, LEFT, RIGHT, UP } from '../../../game/sim/input.ts';
import { randomBetween } from '../../../game/sim/random.ts';
import { step } from '../../../game/sim/step.ts';
import { HERO_IDS } from '../../../game/sim/tuning.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { replayAlong } from '../../../tools/solve/bot/along.ts';
import { solve } from '../../../tools/solve/bot/solve.ts';
import { puzzle, puzzleText } from '../../support/puzzles.ts';

const KITS = [
  '$ $ ! + + < > ^ V K',
  '$ I I2 U = U2 =2 < V + !',
  'L2 G2 Y3 G3 > ^ < $ I U',
  'Q Q @ > ^ $ I = ! +',
  'Q &2 @2 G2 G2 < V',
].map((kit) => kit.split(' '));

/** A crowded room, so that things lie side by side and corner to corner. */
function crowded(seed: number) {
  const dice = { random: seed };
  const cells = ['P', 'X', 'W', 'W', 'W', ...KITS[seed % KITS.length]];
  while (cells.length < 24) cells.push('.');
  const mixed = Array.from(
    { length: 24 },
    () => cells.splice(randomBetween(dice, 0, cells.length - 1), 1)[0],
  );
  const rows = [0, 6, 12, 18].map((first) => mixed.slice(first, first + 6).join(' '));
  return { seed, text: puzzleText(...rows), level: puzzle(...rows) };
}

const keyOf = ({ at, board }: Situation) => `${at} ${boardKey(board)}`;

/** Every state, each with those that lead to it. */
function exhaust(level: Level) {
  const start = startOf(level);
  const states = new Map([[keyOf(start), { ...start, from: [] as string[], moves: 0, pushes: 0 }]]);
  const queue = [keyOf(start)];
  for (const key of queue) {
    const { at, board, moves, pushes } = states.get(key)!;
    if (isWon(level, board, at)) continue;
    const options = optionsOn(level, board, (cell) => cell === at);
    const forced = options.filter(({ deed }) => deed.by === 'entering');
    const done = (forced.length > 0 ? forced : options).map((option) => {
      const next = copyBoard(board);
      const cost = Number(option.deed.by === 'pushing');
      return { at: perform(level, next, option), board: next, moves: moves + cost, pushes: pushes + cost };
    });
    const walked = [0, 1, 2, 3]
      .filter((side) => forced.length === 0 && canStep(level, board, at, side))
      .map((side) => ({ at: neighbour(level, at, side), board, moves: moves + 1, pushes }));
    for (const next of [...done, ...walked]) {
      const name = keyOf(next);
      const known = states.get(name) ?? { ...next, from: [], moves: Infinity, pushes: Infinity };
      if (next.moves < known.moves || next.pushes < known.pushes) queue.push(name);
      known.moves = Math.min(known.moves, next.moves);
      known.pushes = Math.min(known.pushes, next.pushes);
      known.from.push(key);
      states.set(name, known);
    }
  }
  const wins = [...states.values()].filter(({ at, board }) => isWon(level, board, at));
  const winnable = new Set(wins.map(keyOf));
  for (const key of winnable) for (const earlier of states.get(key)!.from) winnable.add(earlier);
  return { states, wins, winnable };
}

const ROOMS = Array.from({ length: 150 }, (_, seed) => crowded(seed)).map((room) => ({
  ...room,
  ...exhaust(room.level),
}));
const BEATABLE = ROOMS.filter(({ wins }) => wins.length > 0);

test('the rooms are of both kinds', () => {
  expect(BEATABLE.length).toBeGreaterThan(30);
  expect(ROOMS.length - BEATABLE.length).toBeGreaterThan(30);
});

test('the verdict, the fewest moves or pushes and the shortest dead end are those of the full search', () => {
  for (const { level, text, states, wins, winnable } of ROOMS) {
    const solution = solvePuzzle(level);
    expect(solution, text).toMatchObject({ beatable: wins.length > 0, exact: true });
    if (!solution.beatable) continue;
    const measure = solution.pushes === null ? 'moves' : 'pushes';
    expect(solution[measure], text).toBe(Math.min(...wins.map((win) => win[measure])));
    if (measure === 'pushes') continue;
    const stuck = [...states].filter(([key]) => !winnable.has(key)).map(([, { moves }]) => moves);
    const deadEnd = deadEndOf(level);
    expect(deadEnd && deadEnd.path.length - 1, text).toBe(stuck.length > 0 && Math.min(...stuck));
  }
});

test('the search for the order of many goals finds the same fewest moves, by a way that can be played', () => {
  for (const { level, text } of BEATABLE.filter(({ level }) => solvePuzzle(level).pushes === null)) {
    const { trail, exact } = shortestTour(level, startOf(level), 1000, SEARCH_WORK);
    expect([trail!.path.length - 1, exact], text).toEqual([solvePuzzle(level).moves, true]);
    expect(verifyReplay(level, replayAlong(level, trail!, 'wizard')).result, text).toBe('won');
  }
});

test('the bot wins every beatable room, and a solution or a dead end plays out as it was found', () => {
  for (const { level, text, seed } of BEATABLE) {
    const hero = HERO_IDS[Math.floor(seed / KITS.length) % HERO_IDS.length];
    expect(solve(level, hero).ending, `${hero}\n${text}`).toBe('won');
    expect(verifyReplay(level, replayAlong(level, solvePuzzle(level), hero)).result, `${hero}\n${text}`).toBe(
      'won',
    );
    const deadEnd = deadEndOf(level);
    if (!deadEnd) continue;
    const { world } = verifyReplay(level, replayAlong(level, deadEnd, hero));
    expect(solveFrom(level, situationOf(world!)).beatable, `${hero}\n${text}`).toBe(false);
  }
});

test('no hero, at any angle and with any ability, gets from a state that cannot be won to one that can', () => {
  for (const { level, text, seed, winnable } of ROOMS) {
    const dice = { random: seed };
    for (const hero of HERO_IDS) {
      const world = createWorld(level, hero, 1);
      let [isLost, wasRescued] = [!winnable.has(keyOf(startOf(level))), false];
      let [input, until, last] = [0, 0, ''];
      while (world.tick < 900 && world.status === 'playing') {
        if (world.tick >= until) {
          const isStraight = randomBetween(dice, 0, 2) === 0;
          input = isStraight
            ? [UP, DOWN, LEFT, RIGHT][randomBetween(dice, 0, 3)]
            : randomBetween(dice, 0, ALL_INPUTS);
          until = world.tick + randomBetween(dice, 1, isStraight ? 24 : 7);
        }
        step(world, input);
        const situation = situationOf(world);
        const brief = `${situation.at} ${world.changes}`;
        if (brief === last) continue;
        last = brief;
        const key = keyOf(situation);
        // A slanting stride can pass a coin by, which gives a state that the grid has not.
        const canWin = ROOMS[seed].states.has(key)
          ? winnable.has(key)
          : solveFrom(level, situation).beatable!;
        wasRescued ||= isLost && canWin;
        isLost ||= !canWin;
      }
      expect(wasRescued || (isLost && world.status === 'won'), `${hero}\n${text}`).toBe(false);
    }
  }
});
