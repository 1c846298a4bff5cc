import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { customDetails } from '../../../game/level/details.ts';
import { memoryTree } from '../../../tools/files/memory.ts';
import { relativePath } from '../../../tools/files/paths.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { optionsForDraft } from '../../../tools/lint/rule-book.ts';
import { loadPack } from '../../../tools/pack/load.ts';
import { lintPack } from '../../../tools/pack/read.ts';

const ROOT = resolve('/nowhere');
const MAP = 'WWWWWWWWW\nWP..S..XW\nW.S....SW\nWWWWWWWWW\n';

async function lint(config: object, others: Record<string, string> = {}) {
  const files = { 'wayout.config.json': JSON.stringify(config, null, 2), 'levels/a.txt': MAP, ...others };
  const tree = memoryTree(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [join(ROOT, name), text])),
  );
  return lintPack(await loadPack(join(ROOT, 'levels'), tree)).flatMap(({ path, diagnostics }) =>
    diagnostics.map(
      ({ line, column, severity, rule, message }) =>
        `${relativePath(ROOT, path).replace(/^levels.|wayout\.|\.txt|\.json/g, '')}:${line}:${column} ${severity} ${rule} ${message}`,
    ),
  );
}

test.each([
  [
    { count: { of: 'spikes', max: 2 }, message: 'Be kind' },
    ['3:8 error own Be kind. This map has 3 spikes tiles.'],
  ],
  [{ count: { of: ['S', 'exit'], min: 4, max: 4 } }, []],
  [{ count: { of: 'key', min: 1 }, severity: 'warning' }, ['1:1 warning own This map has 0 key tiles.']],
  [
    { apart: { no: 'spikes', within: 2, of: 'start' } },
    ['3:3 error own This spikes tile is 1 cell from the start at 2:2.'],
  ],
  [{ apart: { no: 'S', within: 1, of: 'S' } }, []],
  [{ width: { max: 8 }, height: { min: 4 } }, ['1:9 error own This map is 9 cells wide.']],
  [
    { require: ['author'] },
    ["1:1 error own There is no author in this level's details (the .json file of the map's name)."],
  ],
])('%j', async (own, expected) => {
  expect(await lint({ houseRules: { own } })).toEqual(expected.map((line) => `a:${line}`));
});

test('a sidecar gives what is required, and a blank does not', async () => {
  const sidecars = {
    'levels/a.json': '{"author":"Ada"}',
    'levels/b.txt': MAP,
    'levels/b.json': '{"author":" "}',
  };
  expect(await lint({ houseRules: { constructor: { require: ['author'] } } }, sidecars)).toEqual([
    expect.stringMatching(/^b:1:1 error constructor/),
  ]);
});

test.each([
  [{ own: { count: { of: 'spike', max: 0 } } }, '5:15', 'Did you mean "spikes"?'],
  [{ own: { count: { of: 'S', max: 0, mni: 1 } } }, '7:9', 'so this rule is not checked'],
  [{ own: { count: { of: 'S', max: -1 } } }, '6:16', 'at least 0'],
  [{ own: { width: { min: 20, max: 2 } } }, '5:16', 'more than "max"'],
  [{ own: { width: {} } }, '4:16', 'sets no limit'],
  [{ own: {} }, '3:12', 'asks for nothing'],
  [{ 'a,b': { width: { max: 1 } } }, '3:12', 'cannot be called'],
  [{ unbeatable: { width: { max: 1 } } }, '3:19', 'built-in'],
])('the mistake in %j is one error at its line', async (houseRules, place, words) => {
  const found = await lint({ houseRules });
  expect(found).toEqual([expect.stringContaining(`config:${place} error schema`)]);
  expect(found[0]).toContain(words);
});

const BOOK = {
  houseRules: { narrow: { width: { max: 8 } } },
  rules: { narrow: 'warning' as const },
  overrides: [
    { files: ['levels/big', '!**/c.txt'], rules: { narrow: 'off' as const } },
    { files: ['**/d.txt'], rules: { narrow: 'error' as const } },
  ],
};

test('overrides set levels by glob, and a later one wins', async () => {
  const found = await lint(BOOK, {
    'levels/big/b.txt': MAP,
    'levels/big/c.txt': MAP,
    'levels/big/d.txt': MAP,
  });
  expect(found.map((line) => /(\w):1:9 (\w+)/.exec(line)?.slice(1).join(' '))).toEqual([
    'a warning',
    'c warning',
    'd error',
  ]);
});

test('an override that names no rule gets a warning', async () => {
  expect(await lint({ overrides: [{ files: ['**'], rules: { ragged: 'off' } }] })).toEqual([
    expect.stringContaining('config:8:9 warning schema There is no rule "ragged"'),
  ]);
});

test('a draft in the editor is judged as the file that it would become', () => {
  const levelOf = (name: string) =>
    lintMap(
      MAP,
      optionsForDraft({ ...BOOK, folder: 'levels/big' }, name, customDetails(name)),
    ).diagnostics.at(0)?.severity;
  expect(['b', 'c', 'd'].map(levelOf)).toEqual([undefined, 'warning', 'error']);
});
