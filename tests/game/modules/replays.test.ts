import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { prove } from '../../../game/proof/proof.ts';
import { bestRun, keepIfBest } from '../../../game/modules/live/best-run.ts';
import { TITLE_MAP } from '../../../game/modules/title/room.ts';
import { Timeline } from '../../../game/modules/watch/timeline.ts';
import { stateHash } from '../../../game/replay/hash.ts';
import { createRecorder } from '../../../game/replay/recorder.ts';
import { RIGHT } from '../../../game/sim/input.ts';
import { step } from '../../../game/sim/step.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { memoryStore } from '../../support/store.ts';

const CORRIDOR = readLevel('WWWWWW\nWP.SXW\nWWWWWW');

/** Waits, and then walks out. */
function runAfter(waitTicks: number, level = CORRIDOR) {
  const world = createWorld(level, 'wizard', 1);
  const recorder = createRecorder(1);
  const states = [stateHash(world)];
  while (world.status === 'playing') {
    const input = world.tick < waitTicks ? 0 : RIGHT;
    step(world, input);
    recorder.record(world, input);
    states.push(stateHash(world));
  }
  return { replay: recorder.toReplay(world), states };
}

test('any order of seeks leads to the world that the run had at that tick', () => {
  const { replay, states } = runAfter(700);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: replay.ticks + 20 }), { maxLength: 6 }), (ticks) => {
      const timeline = new Timeline(CORRIDOR, replay, replay.ticks);
      for (const tick of ticks) {
        timeline.seek(tick);
        expect(stateHash(timeline.world)).toBe(states[Math.min(Math.max(tick, 0), replay.ticks)]);
      }
    }),
  );
});

test('only a faster run replaces the best one', async () => {
  const store = memoryStore();
  for (const wait of [20, 5, 10]) await keepIfBest(store, 'a', CORRIDOR, runAfter(wait).replay);
  expect(await bestRun(store, 'a', CORRIDOR)).toEqual(runAfter(5).replay);
});

test('the best run on an older map is no ghost, and gives way to any win', async () => {
  const store = memoryStore();
  const longer = readLevel('WWWWWWW\nWP...XW\nWWWWWWW');
  await keepIfBest(store, 'a', CORRIDOR, runAfter(0).replay);
  expect(await bestRun(store, 'a', longer)).toBeUndefined();
  await keepIfBest(store, 'a', longer, runAfter(50, longer).replay);
  expect(await bestRun(store, 'a', longer)).toEqual(runAfter(50, longer).replay);
});

test('the title scene is left by its lever and its exit', () => {
  expect(prove(readLevel(TITLE_MAP)).steps.map(({ kind }) => kind)).toEqual(['lever', 'exit']);
});
