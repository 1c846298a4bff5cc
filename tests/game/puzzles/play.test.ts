import { describe, expect, test } from 'vitest';
import { cellAt, type Level } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, createRegistry, PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { isBeatable, solveFrom, solvePuzzle, startOf } from '../../../game/proof/puzzle/solve.ts';
import { levelHash } from '../../../game/replay/hash.ts';
import { cellUnder } from '../../../game/sim/geometry.ts';
import { situationOf } from '../../../game/sim/goals.ts';
import { DOWN, LEFT, RIGHT, SHOOT, USE, USE_ABILITY } from '../../../game/sim/input.ts';
import { step } from '../../../game/sim/step.ts';
import { HERO_IDS, type HeroId } from '../../../game/sim/tuning.ts';
import { createWorld, type World } from '../../../game/sim/world.ts';
import { narrate } from '../../../game/turn-dungeon/narration.ts';
import { TurnRun } from '../../../game/turn-dungeon/run.ts';
import type { Turn } from '../../../game/turn-dungeon/turn.ts';
import { solve } from '../../../tools/solve/bot/solve.ts';
import { puzzle, puzzleText } from '../../support/puzzles.ts';

function hold(world: World, input: number, ticks: number) {
  return Array.from({ length: ticks }, () => step(world, input).map(({ type }) => type)).flat();
}

function turns(level: Level, moves: string, hero: HeroId = 'wizard') {
  const run = new TurnRun(level, hero);
  const events = moves.split(' ').flatMap((turn) => run.take(turn as Turn).map(({ type }) => type));
  const at = cellUnder(level, run.world.hero);
  return { world: run.world, events, at: [(at % level.width) - 1, Math.floor(at / level.width) - 1] };
}

describe('pushing', () => {
  const room = puzzle('PQ...@', '......');

  test('a short press, a slanting walk and a dash move nothing, and a longer press moves it one cell', () => {
    expect(hold(createWorld(room, 'wolf', 1), RIGHT, 8)).not.toContain('push');
    expect(hold(createWorld(puzzle('PQ.@'), 'wolf', 1), RIGHT | DOWN, 60)).not.toContain('push');
    expect(hold(createWorld(room, 'shiggy', 1), RIGHT | USE_ABILITY, 14)).not.toContain('push');
    const world = createWorld(room, 'wizard', 1);
    hold(world, RIGHT, 15);
    hold(world, 0, 60);
    expect([cellUnder(room, world.hero), ...world.blocks.keys()]).toEqual([
      cellAt(room, 2, 1),
      cellAt(room, 3, 1),
    ]);
  });

  test.each(HERO_IDS)('a turn of the %s is one push, and the last wins a level without an exit', (hero) => {
    expect(turns(room, 'right right right', hero)).toMatchObject({
      at: [3, 0],
      world: { status: 'playing' },
    });
    expect(turns(room, 'right right right right', hero).world.status).toBe('won');
  });

  test.each(['X', 'L', 'Y', 'I', 'S', '>', 'Q', '$', '!', 'K', 'U', '+', 'G', 'O'])(
    'a block does not go onto %s',
    (glyph) => {
      expect(turns(puzzle(`PQ${glyph}`), 'right').at).toEqual([0, 0]);
    },
  );

  test.each(['.', 'T', '@', '='])('a block goes onto %s', (glyph) => {
    expect(turns(puzzle(`PQ${glyph}`), 'right').at).toEqual([1, 0]);
  });

  test('a block goes where a coin was', () => {
    expect(turns(puzzle('$QP', '...'), 'down left left up down right right up left').at).toEqual([1, 0]);
  });

  test('numbered sockets open their gates for good, and bare ones only hold the exit open', () => {
    expect(
      turns(puzzle('P Q @2 . .', 'W W W G2 W', 'W W W X W'), 'right right right down down').world.status,
    ).toBe('won');
    expect(turns(puzzle('PQ@.', 'WWXW'), 'right right down').world.status).toBe('playing');
    expect(solvePuzzle(puzzle('P G2 X W &2')).beatable).toBe(true);
  });

  test('a registry can put the start on a socket', () => {
    const tiles = [...PUZZLE_REGISTRY.data.tiles, { glyph: '%', role: 'start', on: 'socket' } as const];
    const level = readLevel(puzzleText('%Q.', '...'), createRegistry({ desktop: false, tiles }));
    expect(solvePuzzle(level)).toMatchObject({ beatable: true, pushes: 1, moves: 5 });
    expect(solve(level, 'elf').won).toBe(true);
  });
});

describe('Use', () => {
  test('holding it flips a switch once, and each turn flips it again', () => {
    expect(hold(createWorld(puzzle('PIUX'), 'elf', 1), USE, 20)).toEqual(['switch']);
    expect(turns(puzzle('PIUX'), 'act act').events).toEqual(['switch', 'switch']);
  });

  test('a switch refuses while the hero or a block is on a shutter that would rise', () => {
    expect(turns(puzzle('P=IX'), 'right act').events).toEqual(['switch-jammed']);
    expect(turns(puzzle('PQ=', 'I.X'), 'right act').events).toEqual(['push', 'switch-jammed']);
  });

  test('a shutter that rises under the edge of the hero keeps it out', () => {
    const level = puzzle('IP=X');
    const world = createWorld(level, 'wizard', 1);
    hold(world, RIGHT, 2);
    hold(world, USE, 1);
    hold(world, RIGHT, 30);
    expect(cellUnder(level, world.hero)).toBe(level.start);
  });

  test('a key opens the door that is faced, with all that touch it', () => {
    const level = puzzle('W!WWW', '+P++X');
    expect(turns(level, 'up down right act right right right').world.status).toBe('won');
    const { world } = turns(level, 'up down left act right act');
    expect(solveFrom(level, situationOf(world)).beatable).toBe(false);
  });
});

test('a one-way can be crossed sideways, but never against its arrow', () => {
  expect(turns(puzzle('P^X'), 'right right').world.status).toBe('won');
  expect(turns(puzzle('P<X'), 'right').at).toEqual([0, 0]);
  expect(turns(puzzle('P>.X'), 'right left').at).toEqual([1, 0]);
});

describe('a boss in a puzzle', () => {
  test('cannot be shot from where its cell cannot be reached', () => {
    const level = puzzle('X.P<.B.', 'WWWW...', 'WWWW...');
    const world = createWorld(level, 'penguin', 1);
    const { health } = world.boss!;
    hold(world, RIGHT | SHOOT, 120);
    expect([solvePuzzle(level).beatable, world.boss!.state === 'asleep', world.boss!.health]).toEqual([
      false,
      false,
      health,
    ]);
  });

  test('does not follow the hero out of its den', () => {
    const level = puzzle('....<.....', 'X...<.P.B.', '....<.....');
    const world = createWorld(level, 'penguin', 1);
    hold(world, LEFT, 40);
    for (let tick = 0; tick < 400; tick++) {
      step(world, 0);
      expect(cellUnder(level, world.boss!) % level.width).toBeGreaterThan(5);
    }
  });

  test('is beaten by the bot, past spikes and chasers', () => {
    const level = puzzle(
      'P!.S+.......WW',
      '.Q@SW.......WW',
      '...NW....B..>X',
      '.$..W.......WW',
      '....W.......WW',
    );
    expect(solve(level, 'wizard').ending).toBe('won');
  });
});

test('narration tells what is held, what is beside the hero, and the nearest goal', () => {
  const { world } = turns(puzzle('P!>$X', '.Q@..'), 'right');
  expect(narrate(world, [])).toBe(
    '1 coin left. You hold 1 small key. Wall: up. Block: down. One-way (points right): right. Next, the socket: 1 right and 1 down.',
  );
});

test('a map without puzzle tiles is the same desktop map under either registry', () => {
  const [plain, opted] = [BUILT_IN_REGISTRY, PUZZLE_REGISTRY].map((registry) =>
    readLevel(puzzleText('PLGKX'), registry),
  );
  expect([isDesktopMap(opted), levelHash(opted)]).toEqual([true, levelHash(plain)]);
  expect(isDesktopMap(puzzle('P$X'))).toBe(false);
});

test('each puzzle tile gives a level another hash', () => {
  const hashes = [...'.$!+IU=<>^VQ@&'].map((glyph) => levelHash(puzzle(`P${glyph}X`)));
  expect(new Set(hashes).size).toBe(hashes.length);
});

describe('the search', () => {
  test('says that it does not know when its budget runs out', () => {
    const level = puzzle('P....X', '.QQQ..', '......', '..@@@.');
    expect(solveFrom(level, startOf(level), 100)).toMatchObject({
      beatable: null,
      exact: false,
      moves: null,
    });
    expect(solvePuzzle(level)).toMatchObject({ beatable: true, exact: true, pushes: 9 });
  });

  test('proves a hall of coins beatable, without claiming the fewest moves', () => {
    const level = puzzle(
      'P...........X',
      ...Array(4).fill(['$..$W.$..W$.$', '.$W...$.$...$', '...$.W..$W.$.']).flat(),
    );
    const solution = solveFrom(level, startOf(level), 200_000);
    expect(solution).toMatchObject({ beatable: true, exact: false });
    expect(solve(level, 'wolf', solution.steps).won).toBe(true);
  });

  test('takes many coins at the cost of few', () => {
    const level = puzzle('P' + '.'.repeat(58) + 'X', ...Array(60).fill('$'.repeat(60)));
    expect(solveFrom(level, startOf(level), 200_000).steps).toHaveLength(3601);
  });

  test('falls back on any solution where there are too many blocks to find the best', () => {
    const level = puzzle(
      'P.........',
      '.Q.Q.Q.Q..',
      '..........',
      '..Q.Q.Q...',
      '..........',
      '.@.@.@.@..',
      '..@.@....X',
    );
    const solution = solveFrom(level, startOf(level), 200_000);
    expect(solution).toMatchObject({ beatable: true, exact: false });
    expect(solve(level, 'elf', solution.steps).won).toBe(true);
  });

  test('tells which triggers and gates are needed', () => {
    const level = puzzle('L2 P G2 L3 G3 X', 'W  $ W  .  .  .');
    const without = (limits: object) => isBeatable(level, { budget: { left: 1e6 }, ...limits });
    expect([1, 4].map((x) => without({ deadTrigger: cellAt(level, x, 1) }))).toEqual([false, true]);
    expect([3, 5].map((x) => without({ deadPanel: [cellAt(level, x, 1)] }))).toEqual([false, true]);
  });
});
