import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { laneOf } from '../../../game/sim/geometry.ts';
import { HERO_IDS, type HeroId } from '../../../game/sim/tuning.ts';
import { DungeonGame } from '../../../game/turn-dungeon/game.ts';
import { narrate } from '../../../game/turn-dungeon/narration.ts';
import { TurnRun } from '../../../game/turn-dungeon/run.ts';
import { MAX_TURN_TICKS } from '../../../game/turn-dungeon/turn.ts';
import { COLOUR, type Action } from '../../../game/turn/index.ts';
import { correctLevels } from '../../support/samples.ts';
import { USE_ABILITY_ACTION } from '../../support/turn-search.ts';

const dungeon = (map: string, hero: HeroId = 'wizard') => new DungeonGame([readLevel(map)], hero);
const cellOf = ({ run: { world } }: DungeonGame) => [laneOf(world.hero.x), laneOf(world.hero.y)];
const play = (game: DungeonGame, ids: string) =>
  [...ids].map((id) => game.perform({ id: Number(id) })).at(-1)!;
const field = (width: number, height: number) => `P${`${'.'.repeat(width)}\n`.repeat(height).slice(1)}`;

/** The 4×4 pixels of a cell of the view. */
const cellPixels = (frame: Uint8Array, x: number, y: number) =>
  [0, 1, 2, 3].flatMap((row) => [...frame.subarray((y * 4 + row) * 64 + x * 4).slice(0, 4)]).join();

describe.each(HERO_IDS)('%s', (hero) => {
  test('steps exactly one cell, or waits against a wall, wherever it has been', () => {
    const map = '..W.....\n.P..W...\nW.W...O.\n....W...';
    const { tiles, registry } = readLevel(map);
    const isFree = (x: number, y: number) =>
      x >= 0 && x < 8 && registry.tiles[tiles[y * 8 + x]]?.solid === false;
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 40, maxLength: 60 }), (ids) => {
        const game = dungeon(map, hero);
        for (const id of ids) {
          const [[x, y], { tick }] = [cellOf(game), game.run.world];
          game.perform(id === 6 ? USE_ABILITY_ACTION : { id });
          const [toX, toY] = [
            x + Number(id === 4) - Number(id === 3),
            y + Number(id === 2) - Number(id === 1),
          ];
          if (id !== 6) expect(cellOf(game)).toEqual(isFree(toX, toY) ? [toX, toY] : [x, y]);
          expect(game.run.world.tick - tick).toSatisfy(
            (ticks: number) => ticks > 0 && ticks < MAX_TURN_TICKS,
          );
        }
      }),
      { numRuns: 10 },
    );
  });

  test('pulls a lever across a corner, however it came there', () => {
    for (let steps = 0; steps < 12; steps++) {
      const game = dungeon(`P${'.'.repeat(steps)}W\n${'W'.repeat(steps + 1)}L`, hero);
      play(game, `${'4'.repeat(steps)}15`);
      expect([game.run.world.fired.size, cellOf(game)]).toEqual([1, [steps, 0]]);
    }
  });

  test('trips a plate by stepping on it', () => {
    expect(play(dungeon('PYGX', hero), '444').state).toBe('WIN');
  });
});

test('action 5 fires one shot each time when no lever is in reach', () => {
  const game = dungeon('P.L');
  play(game, '555');
  expect([game.run.world.shotsFired, game.run.world.fired.size]).toEqual([3, 0]);
});

test('a click steps toward its cell, round a wall if it can, and on the meter uses the ability', () => {
  const game = dungeon(field(40, 40).replace('P..', 'P.W'));
  const click = (x: number, y: number) => game.perform({ id: 6, data: { x, y } }) && cellOf(game);
  expect([click(40, 9), click(40, 9), click(5, 5), click(60, 60)]).toEqual([
    [1, 0],
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
  expect(game.run.world.hero.abilityFor).toBe(0);
  game.perform(USE_ABILITY_ACTION);
  expect(game.run.world.hero.abilityFor).toBeGreaterThan(0);
});

test('the camera follows the hero, and a mark at the edge points to the exit', () => {
  const game = dungeon(field(60, 14).replace(/\.\n/, 'X\n'));
  const [frame] = play(game, '4'.repeat(30)).frame;
  expect(cellPixels(frame, 8, 0)).toContain(String(COLOUR.blue));
  expect(frame[15 * 4 + 1]).toBe(COLOUR.white);
});

test('every role, and every phase of the spikes, looks different', () => {
  const map = `WOPXKSLYG.......\n${'................\n'.repeat(12)}WWWWWWWWWWWNWWWB`.replace(
    '\n................\nW',
    '\nWWWWWWWWWWWWWWWW\nW',
  );
  const game = dungeon(map);
  const [frame] = play(game, '0').frame;
  const looks = [
    ...Array.from({ length: 10 }, (_, x) => cellPixels(frame, x, 0)),
    cellPixels(frame, 11, 13),
    cellPixels(frame, 15, 13),
  ];
  expect(new Set(looks).size).toBe(12);
  expect(new Set(Array.from({ length: 30 }, () => cellPixels(play(game, '1').frame[0], 5, 0))).size).toBe(3);
});

test('the status bar shows health and the key', () => {
  const game = dungeon('PKS');
  const count = (ids: string, colour: number, row: number) =>
    play(game, ids)
      .frame[0].subarray(row * 64, row * 64 + 32)
      .filter((pixel) => pixel === colour).length;
  expect([count('0', COLOUR.yellow, 61), count('4', COLOUR.yellow, 61)]).toEqual([0, 4]);
  expect([count('4', COLOUR.red, 57), count('4'.repeat(20), COLOUR.red, 57)]).toEqual([30, 26]);
});

test("a pack's levels follow each other, and death ends the game until RESET", () => {
  const game = new DungeonGame([readLevel('PX'), readLevel('PN\nWW\nWX')], 'wizard');
  expect(play(game, '4')).toMatchObject({ levels_completed: 1, win_levels: 2, frame: { length: 2 } });
  expect(play(game, '1'.repeat(90))).toMatchObject({ state: 'GAME_OVER', frame: [] });
  expect(play(game, '0')).toMatchObject({ state: 'NOT_FINISHED', levels_completed: 1, full_reset: false });
  expect(game.run.world.hero.health).toBe(100);
});

test('any run is an ordinary replay', () => {
  const level = readLevel(correctLevels.find(({ name }) => name.includes('slag'))!.text);
  const action = fc.record({
    id: fc.integer({ min: 1, max: 6 }),
    data: fc.record({ x: fc.nat(63), y: fc.nat(63) }),
  });
  fc.assert(
    fc.property(fc.array(action, { minLength: 50, maxLength: 100 }), (actions: Action[]) => {
      const game = new DungeonGame([level], 'shiggy');
      for (const next of actions) game.perform(next);
      expect(verifyReplay(level, game.run.toReplay()).world?.hero).toEqual(game.run.world.hero);
    }),
    { numRuns: 10 },
  );
});

test('a line says what happened and what is near', () => {
  const run = new TurnRun(readLevel('P.LG.X\nWWSWWN'), 'wizard');
  const lines = (['right', 'act', 'right'] as const).map((turn) => narrate(run.world, run.take(turn)));
  expect(lines).toEqual([
    'Chaser: 4 right and 1 down. Wall: up, down. A lever is in reach.',
    'You pull the lever. A gate opens. Chaser: 4 right and 1 down. Wall: up, down. Next, the exit: 4 right.',
    'Chaser: 3 right and 1 down. Wall: up. Spikes (safe): down. Next, the exit: 3 right.',
  ]);
});
