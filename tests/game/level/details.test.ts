import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { customDetails, listedDetails, unmetKeys } from '../../../game/level/details.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { bossIndexOf, bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { paintGlimpse } from '../../../game/scene/glimpse.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { narrate } from '../../../game/turn-dungeon/narration.ts';
import type { Sidecar } from '../../../schema/generated/sidecar.js';
import { decodeLevel, encodeLevel } from '../../../tools/edit/share-link.ts';
import { readBuiltAtlas } from '../../../tools/preview/built-atlas.ts';
import { sidecarOfProperties } from '../../../tools/tiled/properties.ts';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';
import { commitAll } from '../../support/git.ts';

const MAP = 'WWWWWWWWWWWW\nW.........BW\nW.P........W\nW.........XW\nWWWWWWWWWWWW\n';
const GIVEN: Sidecar = {
  boss: 'Old $& Mole',
  hints: ['One, <b>, and long enough for a message to cut it short.', 'Two'],
  hide: ['map', 'needle'],
};

test('a name picks a figure only if it is that of one', () => {
  const id = 'keep';
  expect(bossIndexOf({ id, boss: 'Old Mole' })).toBe(bossIndexOf({ id }));
  expect(['Mr. Green', 'the archer'].map((boss) => bossIndexOf({ id, boss }))).toEqual([0, 3]);
  expect(bossNameOf(customDetails(id, { boss: ' ' }))).toBe(bossNameOf(customDetails(id)));
});

test('the details survive a share link', () => {
  const details = listedDetails({ id: 'a', file: 'a.txt', ...GIVEN });
  expect(decodeLevel(encodeLevel({ text: MAP, details })).details).toMatchObject(GIVEN);
});

test('an empty list, or another order of spoilers, is no change', () => {
  expect(unmetKeys({ hints: [], hide: ['needle', 'map'] }, customDetails('a', { hide: GIVEN.hide }))).toEqual(
    [],
  );
  expect(unmetKeys({ hints: ['a,b'] }, customDetails('a', { hints: ['a', 'b'] }))).toEqual(['hints']);
});

test('they survive Tiled, and inspect and diff tell them', () => {
  const cwd = tempFolder({ 'levels/a.txt': MAP });
  commitAll(cwd);
  writeFiles(cwd, { 'levels/a.json': JSON.stringify(GIVEN) });
  const { stdout } = wayout(['diff', '--since', 'HEAD'], { cwd });
  for (const change of [
    'boss "Old $& Mole" added',
    'cut it short." added',
    'hint 2 "Two" added',
    'hide "map, needle" added',
  ])
    expect(stdout).toContain(change);
  expect(wayout(['inspect'], { cwd }).stdout).toMatch(/Old \$& Mole at.*2\. Two.*hides +map, needle/s);
  wayout(['export', 'levels/a.txt', '--out', 'tiled'], { cwd });
  expect(wayout(['import', 'tiled/custom_a.tmj', '--out', 'back'], { cwd }).status).toBe(0);
  expect(
    JSON.parse(readFileSync(join(cwd, 'back', readdirSync(join(cwd, 'back'))[0]), 'utf8')),
  ).toMatchObject(GIVEN);
  expect(() => sidecarOfProperties([{ name: 'hide', value: 'exit' }])).toThrow('Use needle, map or both');
});

test('narration names the boss, and keeps the way to a goal to itself', () => {
  const world = createWorld(readLevel(MAP.replace('B', '.')), 'wizard', 1);
  expect(narrate(world, [])).toContain('Next, the exit: 8 right and 1 down.');
  const line = narrate(world, [{ type: 'boss-died', x: 0, y: 0 }], GIVEN);
  expect(line).toBe('Old $& Mole falls. Next, the exit.');
});

test('a glimpse shows what is near the start, and nothing else', () => {
  const atlas = readBuiltAtlas();
  const details = customDetails('a');
  const glimpse = (text) => Buffer.from(paintGlimpse({ atlas, level: readLevel(text), details }).pixels);
  expect(glimpse(MAP.replace('P......', 'P.....O')).equals(glimpse(MAP))).toBe(true);
  expect(glimpse(MAP.replace('P..', 'P.O')).equals(glimpse(MAP))).toBe(false);
});
