import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeReplay } from '../../../game/replay/replay.ts';
import { TurnRun } from '../../../game/turn-dungeon/run.ts';
import { loadProject } from '../../../tools/pack/load.ts';
import { lintLevel } from '../../../tools/pack/read.ts';
import { verifyLevel } from '../../../tools/solve/verify-level.ts';
import { tempFolder, wayout } from '../../support/cli.ts';
import { puzzleText } from '../../support/puzzles.ts';

/** Ten keys, ten doors before the exit, and so many others to waste a key on that the search gets lost among them. */
const MAZE = puzzleText(
  'X' + '+.'.repeat(10) + 'P' + '!'.repeat(10),
  'W'.repeat(21) + '.'.repeat(11),
  '+W'.repeat(16),
  '.'.repeat(32),
  ...Array(3)
    .fill(['+.'.repeat(16), '.'.repeat(32)])
    .flat(),
);

test('a puzzle that the search cannot settle is unknown until a replay wins it', async () => {
  const root = mkdtempSync(join(tmpdir(), 'wayout-unproven-'));
  const path = join(root, 'levels', 'maze.txt');
  mkdirSync(join(root, 'levels'));
  writeFileSync(join(root, 'wayout.config.json'), '{ "tiles": "wayout:puzzle" }');
  writeFileSync(path, MAZE);
  const [entry] = loadProject([path]).levels;
  const { map, diagnostics } = lintLevel(entry);
  const verdict = () => verifyLevel(map.level, { place: { path, root } }).verdict;
  expect([diagnostics.map(({ rule }) => rule), verdict()]).toEqual([['unproven'], 'unknown']);

  const run = new TurnRun(map.level, 'wizard');
  const turns = 'right '.repeat(10) + 'left '.repeat(11) + 'act left left '.repeat(10);
  for (const turn of turns.trim().split(' ')) run.take(turn as 'act');
  writeFileSync(join(root, 'levels', 'maze.replay.json'), writeReplay(run.toReplay()));
  expect([lintLevel(entry).diagnostics, verdict()]).toEqual([[], 'verified']);
});

test('a search for dead ends that runs out says so', async () => {
  const rows = ['PX' + '.'.repeat(22), '!'.repeat(24), '.'.repeat(24), '+.'.repeat(12), '.'.repeat(24)];
  const root = tempFolder({
    'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
    'levels/a.txt': puzzleText(...rows),
  });
  const [entry] = loadProject([join(root, 'levels')]).levels;
  expect(lintLevel(entry).diagnostics).toMatchObject([
    { rule: 'dead-end', message: expect.stringContaining('not known') },
  ]);
});

test('a review does not say of such a puzzle that it cannot be beaten', () => {
  const cwd = tempFolder({
    'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
    'old.txt': puzzleText('P.X'),
    'new.txt': MAZE,
  });
  const { stdout } = wayout(['diff', 'old.txt', 'new.txt', '--format', 'markdown'], { cwd });
  expect(stdout).toContain('In new.txt · too hard to prove');
});
