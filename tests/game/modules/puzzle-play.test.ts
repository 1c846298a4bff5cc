import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { Adviser } from '../../../game/modules/advice/adviser.ts';
import { LiveRun } from '../../../game/modules/live/live-run.ts';
import { solveFrom } from '../../../game/proof/puzzle/solve.ts';
import { stateHash } from '../../../game/replay/hash.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { DOWN, LEFT, RIGHT, UP, USE } from '../../../game/sim/input.ts';
import { inputsOfTurn, type Turn } from '../../../game/turn-dungeon/turn.ts';

const runOf = (...rows: string[]) => new LiveRun(readLevel(rows.join('\n'), PUZZLE_REGISTRY), 'wizard', 7);
const crate = () => runOf('WWWWWWW', 'WPQ.@.W', 'W.....W', 'WWWWWWW');
const settled = () => new Promise((done) => setImmediate(done));

function take(run: LiveRun, turns: Turn[], adviser?: Adviser) {
  for (const turn of turns) {
    for (const input of inputsOfTurn(run.world, turn)) {
      run.step(input);
      adviser?.follow(run.world);
    }
  }
}

test('whatever is undone or restarted, the run is a replay of itself', () => {
  const hold = fc.tuple(
    fc.constantFrom(UP, DOWN, LEFT, RIGHT, RIGHT | DOWN, USE),
    fc.integer({ min: 1, max: 40 }),
  );
  fc.assert(
    fc.property(
      fc.array(fc.oneof(hold, hold, hold, fc.constantFrom('undo', 'restart')), { minLength: 15 }),
      (acts) => {
        const run = runOf('WWWWWWWWW', 'WPQ.I.U.W', 'W!+>Q...W', 'W.=..@$XW', 'WWWWWWWWW');
        for (const act of acts) {
          if (act === 'undo' || act === 'restart') run[act]();
          else for (let tick = 0; tick < act[1]; tick++) run.step(act[0]);
        }
        run.step(0);
        const replay = run.toReplay();
        expect(verifyReplay(run.world.level, replay).result).toMatch(/^(won|out-of-input)$/);
        expect(replay.checkpoints.at(-1)).toEqual([run.world.tick, stateHash(run.world)]);
      },
    ),
  );
});

test('one undo goes back to before a whole row of arrows, and the next to before the switch', () => {
  const run = runOf('WWWWWWWWW', 'WPI>>..XW', 'WWUWWWWWW', 'WWWWWWWWW');
  const { open } = structuredClone(run.world);
  take(run, ['act', 'right', 'right', 'right', 'right']);
  run.undo();
  expect([run.world.moves, run.world.changes]).toEqual([1, 1]);
  run.undo();
  expect([run.world.open, run.undo()]).toEqual([open, false]);
});

test('an unknown verdict, or a solver that is missing, is never called stuck', async () => {
  for (const [answer, kind] of [
    [{ beatable: null, exact: false, moves: null, pushes: null, path: [], steps: [] }, 'unknown'],
    [undefined, 'unavailable'],
  ] as const) {
    const adviser = new Adviser(crate().world, async () => answer);
    await settled();
    expect([adviser.advice, adviser.best]).toEqual([undefined, undefined]);
    adviser.askForStep();
    await settled();
    expect(adviser.advice).toEqual({ kind });
  }
});

test('a verdict that arrives after an undo is dropped', async () => {
  const run = crate();
  const waiting: (() => void)[] = [];
  const adviser = new Adviser(
    run.world,
    (situation) => new Promise((done) => waiting.push(() => done(solveFrom(run.world.level, situation)))),
  );
  const answer = () => (waiting.shift()!(), settled());
  take(run, ['down', 'right', 'right', 'up', 'left'], adviser);
  await answer();
  run.undo();
  adviser.follow(run.world);
  await answer();
  expect(adviser.advice).toBeUndefined();
  take(run, ['left'], adviser);
  await answer();
  await answer();
  expect(adviser.advice).toEqual({ kind: 'stuck' });
});

test('a player who follows the steps is kept to one plan', async () => {
  const run = crate();
  let searches = 0;
  const adviser = new Adviser(
    run.world,
    async (situation) => (searches++, solveFrom(run.world.level, situation)),
  );
  await settled();
  take(run, ['right'], adviser);
  adviser.askForStep();
  expect(adviser.advice).toMatchObject({ step: { kind: 'block', from: 9, cell: 10 }, walk: [9] });
  expect(searches).toBe(1);
});
