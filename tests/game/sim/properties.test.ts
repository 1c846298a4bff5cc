import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { prove } from '../../../game/proof/proof.ts';
import { ALL_INPUTS } from '../../../game/sim/input.ts';
import { randomBetween } from '../../../game/sim/random.ts';
import { step } from '../../../game/sim/step.ts';
import { HERO_IDS } from '../../../game/sim/tuning.ts';
import { createWorld, type World } from '../../../game/sim/world.ts';
import { px } from '../../support/rooms.ts';

/** Small, cluttered and with no border, so that a few seconds of mashing keys meets every corner. */
function randomMap(between: (low: number, high: number) => number) {
  const [width, height] = [between(3, 8), between(3, 7)];
  const glyphs = `WWOGGLYSN${'.'.repeat(between(3, 40))}`;
  const cells = Array.from({ length: width * height }, () => glyphs[between(0, glyphs.length - 1)]);
  for (const glyph of [...'KB'.slice(between(0, 2)), 'X', 'P']) cells[between(0, cells.length - 1)] = glyph;
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join('')).join(
    '\n',
  );
}

function underRandomInput(check: (world: World) => void) {
  const property = fc.property(fc.noBias(fc.integer()), fc.constantFrom(...HERO_IDS), (seed, hero) => {
    const generator = { random: seed };
    const between = (low: number, high: number) => randomBetween(generator, low, high);
    const world = createWorld(readLevel(randomMap(between)), hero, seed);
    // Dying early, or a boss too tough to kill by luck, would hide a win that should be impossible.
    world.hero.health = Infinity;
    if (world.boss) world.boss.health = 30;
    for (let input = 0; world.tick < 900 && world.status === 'playing';) {
      if (between(0, 9) === 0) input = between(0, ALL_INPUTS);
      step(world, input);
      check(world);
    }
  });
  fc.assert(property, { numRuns: 400 });
}

/** Worked out apart from the simulation's own collision code. */
function isClear({ level, wiring, open }: World, { x, y }: { x: number; y: number }, side: number) {
  for (let row = Math.floor((y - px(side / 2)) / px(64)); px(row * 64) < y + px(side / 2); row++) {
    for (let column = Math.floor((x - px(side / 2)) / px(64)); px(column * 64) < x + px(side / 2); column++) {
      if (column < 0 || column >= level.width || !open[wiring.locks[row * level.width + column]])
        return false;
    }
  }
  return Number.isInteger(x) && Number.isInteger(y);
}

test('no body ever enters a solid cell, leaves the map or lies between whole units', () => {
  underRandomInput((world) => {
    const { hero, chasers, boss, shots } = world;
    const clear =
      [hero, ...chasers].every((body) => isClear(world, body, 56)) &&
      shots.every((shot) => isClear(world, shot, 24)) &&
      (!boss || boss.stuck || isClear(world, boss, 150));
    if (!clear) expect.fail(`A body is out of place at tick ${world.tick}`);
  });
});

test('no run wins a level that the proof calls unbeatable, or opens what it calls shut', () => {
  let wins = 0;
  underRandomInput((world) => {
    if (world.events.length === 0) return;
    const proof = prove(world.level);
    if (world.open.some((open, circuit) => open > proof.open[circuit]))
      expect.fail('A gate opened against the proof');
    if (world.status !== 'won') return;
    wins++;
    expect(proof.beatable).toBe(true);
  });
  expect(wins).toBeGreaterThan(50);
});
