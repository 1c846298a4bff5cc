import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { customDetails } from '../../../game/level/details.ts';
import { PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { formatMeaning } from '../../../tools/cli/reporters/meaning.ts';
import { factsOf } from '../../../tools/lint/facts.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import type { LevelEntry } from '../../../tools/pack/pack.ts';
import { loadSettings } from '../../../tools/pack/settings.ts';
import { verifyLevel } from '../../../tools/solve/verify-level.ts';
import { puzzle, PUZZLE_CASES, puzzleText } from '../../support/puzzles.ts';

const lint = (text: string, options = {}) =>
  lintMap(text, { registry: PUZZLE_REGISTRY, places: 'grid', ...options }).diagnostics;
const rulesOf = (...rows: string[]) => lint(puzzleText(...rows)).map(({ rule }) => rule);
const messageOf = (rule: string, ...rows: string[]) =>
  lint(puzzleText(...rows)).find((found) => found.rule === rule)?.message;

test('lint agrees with the answers of every case', () => {
  for (const { name, text, expect: answers } of PUZZLE_CASES) {
    const found = lint(text);
    expect(
      found.some(({ severity }) => severity === 'error'),
      name,
    ).toBe(!answers.beatable);
    expect(
      found.some(({ rule }) => rule === 'dead-end'),
      name,
    ).toBe(answers.canGetStuck === true);
  }
});

test('the config opts in to the puzzle tiles', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wayout-puzzle-'));
  writeFileSync(join(folder, 'wayout.config.json'), '{ "tiles": "wayout:puzzle" }');
  expect(loadSettings(folder).settings.registry).toBe(PUZZLE_REGISTRY);
  const unknown = lintMap(puzzleText('P$X')).diagnostics.find(({ rule }) => rule === 'unknown-tile');
  expect(unknown.message).toContain('With the puzzle tiles, which are off, it is a coin.');
  expect(unknown.help).toMatch(/^For the puzzle tiles, put "tiles": "wayout:puzzle" in/);
});

test('the desktop rules apply only to a map without puzzle tiles', () => {
  expect(rulesOf('X.P')).toEqual(['desktop-spawn']);
  expect(rulesOf('X$P')).toEqual([]);
});

test.each([
  [['P I2 U3 X', '. . . .'], ['shutter-without-switch']],
  [['P I X'], ['switch-without-shutter']],
  [['P!X'], ['key-without-door']],
  [['+PX'], ['door-without-key']],
  [['PQ@@'], ['too-few-blocks']],
  [['X P Q @2'], ['trigger-without-gate']],
  [['P Q @2 G2'], ['missing-exit']],
  [['PQ@'], []],
  [['XPQ.'], []],
])('%j gives %j', (rows, rules) => {
  expect(rulesOf(...rows)).toEqual(rules);
});

test.each([
  [['P!+.+X'], 'No small key is left for the locked door at row 2, column 6'],
  [['P<X'], 'The one-way at row 2, column 3 points against the hero'],
  [
    ['X.P>$'],
    'once all else is done, the exit is out of reach. The one-way at row 2, column 5 leaves no way back',
  ],
  [['PU.IX'], 'The shutter at row 2, column 3 is always up'],
  [['PQX'], 'The block at row 2, column 3 cannot be got out of the way'],
  [['QP@'], 'the block at row 2, column 2 can never be pushed to a socket'],
])('an unbeatable puzzle is told its cause: %j', (rows, cause) => {
  expect(messageOf('unbeatable', ...rows)).toContain(cause);
});

test('a dead end is told in words and as a way, unless it is meant', () => {
  const text = puzzleText('.+P+X', 'WW!WW');
  expect(lint(text)).toMatchObject([
    {
      message:
        'The hero can get stuck in 2 moves: spend a key on the door at row 2, column 3, and the exit can never be reached.',
      way: { path: [10, 17, 10], steps: [{ kind: 'small-key' }, { kind: 'locked-door', cell: 9 }] },
    },
  ]);
  expect(lint(text, { details: customDetails('trap', { deadEnds: 'meant' }) })).toEqual([]);
  expect(messageOf('dead-end', 'PY>GX')).toContain('without firing the pressure plate at row 2, column 3');
});

test('par counts moves or pushes, and choices add to the difficulty', () => {
  const [walk, pushes] = [puzzle('P$...X'), puzzle('P....', '.QQ..', '...@@')].map((level) =>
    verifyLevel(level),
  );
  expect([walk.parMoves, walk.parPushes, pushes.parPushes]).toEqual([5, undefined, 6]);
  expect(pushes.difficulty!.score).toBeGreaterThan(walk.difficulty!.score + 1);
});

test('inspect tells the switches of a puzzle, and the way that each block is pushed', () => {
  const { map } = lintMap(puzzleText('P Q . @', 'I2 . . U2'), { registry: PUZZLE_REGISTRY });
  const details = customDetails('room');
  const text = formatMeaning({ file: 'room.txt', details } as LevelEntry, map, factsOf(map.level, details));
  expect(text).toMatch(/the switch at 3:3 .* flips the shutter at 3:10 /);
  expect(text).toMatch(/2\. push the block at 2:7 \(row 2, column 4\) right/);
});
