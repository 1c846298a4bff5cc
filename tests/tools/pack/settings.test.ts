import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { memoryTree, type MemoryFile } from '../../../tools/files/memory.ts';
import { relativePath } from '../../../tools/files/paths.ts';
import { loadProject } from '../../../tools/pack/load.ts';
import { lintPack } from '../../../tools/pack/read.ts';
import { defaultPack } from '../../../tools/pack/settings.ts';

const MAP = 'WWWWW\nWP.XW\nW...W\nWWWWW\n';
const ROOT = resolve('/nowhere/project');
const CONFIG = 'wayout.config.json';

type Files = Record<string, MemoryFile>;

const treeOf = (files: Files) =>
  memoryTree(Object.fromEntries(Object.entries(files).map(([name, file]) => [join(ROOT, name), file])));
const maps = (...names: string[]) => Object.fromEntries(names.map((name) => [name, MAP]));
const config = (value: object) => ({ [CONFIG]: JSON.stringify(value) });

async function load(files: Files, path = '.') {
  const { packs, levels, failures } = loadProject([join(ROOT, path)], treeOf(files));
  const found = packs
    .flatMap(lintPack)
    .flatMap(({ path, diagnostics }) =>
      diagnostics.map(
        ({ line, column, severity, rule, message, help }) =>
          `${relativePath(ROOT, path)}:${line}:${column} ${severity} ${rule} ${message} ${help}`,
      ),
    );
  return {
    names: levels.map(({ path }) => relativePath(ROOT, path)),
    found: [...failures, ...found],
    levels,
  };
}

const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

test('custom levels are in the order of their numbers', async () => {
  const names = ['2/b.txt', '10/a.txt', 'room2.txt', 'room10.txt'];
  expect(await load(maps(...names.toReversed()))).toMatchObject({ names, found: [] });
});

test('links that lead in a circle are named as the cause', async () => {
  expect((await load({ 'a.txt': { link: 'a.txt' } }, 'a.txt')).found).toEqual(only(/symbolic links/));
});

describe('ignore', () => {
  const [a, b, c] = ['levels/a.txt', 'levels/drafts/b.txt', 'levels/drafts/old/c.txt'];

  test.each([
    [
      ['levels/drafts', `!${c}`],
      [a, c],
    ],
    [
      ['levels/drafts/', '!**/b.txt'],
      [a, b],
    ],
    [['**/*.txt', '!levels/drafts', '**/old'], [b]],
    [['levels/!(a.txt)'], [a]],
    [
      ['levels/later', '**/README.txt'],
      [a, b, c],
    ],
  ])('%j leaves %j', async (ignore, names) => {
    expect(await load({ ...config({ ignore }), ...maps(a, b, c) })).toMatchObject({ names, found: [] });
  });

  test.each([
    [['!levels/a.txt'], /none comes before/],
    [['../levels'], /nothing inside/],
    [['C:\\levels'], /nothing inside/],
    [['drafts/*.txt'], /Write "levels\/drafts\/\*.txt"/],
    [['Levels/Drafts'], /Write "levels\/drafts"/],
    [['a.txt'], /Write "levels\/a.txt"/],
  ])('%j cannot work, and is reported', async (ignore, hint) => {
    const { found } = await load({ ...config({ ignore }), ...maps(a, b) });
    expect(found).toEqual(only(/^wayout.config.json:1:12 warning schema/));
    expect(found[0]).toMatch(hint);
  });
});

describe('pack', () => {
  const files = maps('assets/levels/a.txt', 'requirements.txt');

  test('is the default from any folder of the project, and what the config stands for', async () => {
    const project = { ...files, ...config({ pack: 'assets/levels/' }) };
    expect(defaultPack(join(ROOT, 'assets'), treeOf(project))).toBe(join(ROOT, 'assets/levels'));
    expect(await load(project, CONFIG)).toMatchObject({ names: ['assets/levels/a.txt'], found: [] });
  });

  test.each(['../other', '/nowhere/other', 'out'])('cannot be %s', async (pack) => {
    const project = { ...files, ...config({ pack }), '../other/b.txt': MAP, out: { link: '../other' } };
    expect(() => defaultPack(ROOT, treeOf(project))).toThrow('inside its folder');
    expect((await load(project, 'assets')).found).toEqual(only(/:1:9 error path-escape/));
  });
});

test.each<[string, Files, RegExp]>([
  [
    'a config below the manifest',
    { 'manifest.json': '{"levels":[]}', [`custom/${CONFIG}`]: '{}' },
    /is ignored/,
  ],
  ['a config in capitals', { 'Wayout.config.json': '{}' }, /Rename it to "wayout.config.json"/],
  ['a pack that is not there', config({ pack: 'gone' }), /There is no folder "gone"/],
  ['a version in quotes', config({ version: '1' }), /without quotes/],
  ['lost tiles', config({ tiles: 'x.json', rules: { 'missing-file': 'off' } }), /error missing-file/],
  ['an address that build refuses', config({ site: { url: 'https://a.org/?b' } }), /:1:16 error schema/],
  [
    'a desktop rule that is turned on beside own tiles',
    {
      ...config({ tiles: 't.json', rules: { 'desktop-encoding': 'error' } }),
      't.json': '{"tiles":[{"glyph":"🧙‍♂️","role":"start"}]}',
      'a.json': '\ufeff{}',
    },
    /^a.json:1:1 error desktop-encoding/,
  ],
])('%s is not passed over', async (_, files, expected) => {
  expect((await load({ ...maps('a.txt'), ...files })).found).toEqual(only(expected));
});

test.each([
  ['mill\\ud83d', 'mill\ufffd', 1],
  ['\\uDE00\\uD83D', '\ufffd\ufffd', 2],
  ['\\ud83d\\ude00', '😀', 0],
  ['\\\\ud83d', '\\ud83d', 0],
])('the id "%s" is read as %j, with %i errors', async (typed, id, errors) => {
  const manifest = `{"levels":[\n{"id":"${typed}","file":"a.txt"}]}`;
  const { levels, found } = await load({ ...maps('a.txt'), 'manifest.json': manifest });
  expect(levels[0].details.id).toBe(id);
  expect(found).toEqual(
    Array(errors).fill(expect.stringMatching(/^manifest.json:2:\d+ error schema .* half/)),
  );
});

test.each(['manifest.json', 'a.json', CONFIG])('a %s of too many values is refused unread', async (name) => {
  const text = `{"levels":[${'{},'.repeat(400_000)}{}]}`;
  expect((await load({ ...maps('a.txt'), [name]: text })).found).toEqual(only(/:1:1 error too-large/));
});
