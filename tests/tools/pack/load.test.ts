import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../game/level/limits.ts';
import { validateManifest } from '../../../schema/generated/manifest.js';
import { relativePath } from '../../../tools/files/paths.ts';
import { checkJson } from '../../../tools/lint/lint-file.ts';
import { loadPack, loadProject } from '../../../tools/pack/load.ts';
import { lintPack } from '../../../tools/pack/read.ts';
import { slugOf } from '../../../game/level/file-names.ts';
import { tempFolder } from '../../support/cli.ts';

const MAP = 'WWWWW\nWP.XW\nW...W\nWWWWW\n';
const json = (value: unknown) => JSON.stringify(value, null, 2);
const manifest = (...levels: object[]) => json({ levels });

async function load(folder: string, ...paths: string[]) {
  const { packs, levels } = loadProject((paths.length > 0 ? paths : ['.']).map((path) => join(folder, path)));
  const reports = packs.flatMap(lintPack);
  return {
    levels,
    ids: levels.map(({ details }) => details.id),
    messages: reports.flatMap(({ diagnostics }) => diagnostics.map(({ message }) => message)).join('\n'),
    found: reports.flatMap(({ path, diagnostics }) =>
      diagnostics.map(
        ({ rule, line, column, severity }) =>
          `${relativePath(folder, path)}:${line}:${column} ${severity} ${rule}`,
      ),
    ),
  };
}

describe('a pack', () => {
  const files = {
    'manifest.json': manifest(
      { id: 'two', file: 'maps/b.txt', floor_tile: 'Tile_48' },
      { id: 'one', file: './a.txt', floor_tile: 'Tile_99' },
    ),
    'a.txt': MAP,
    'maps/b.txt': MAP,
    'custom/my_été.txt': MAP,
    'custom/my_été.json': json({ theme: 'cellar' }),
    'custom/my_été.replay.json': 'not a sidecar',
    'wayout.config.json': json({ ignore: ['drafts/', '**/README.txt'] }),
    ...Object.fromEntries(
      ['drafts/x.txt', 'README.txt', '.git/x.txt', 'node_modules/x.txt'].map((name) => [name, '?']),
    ),
  };

  test('has its listed levels in order, then the custom ones', async () => {
    const { levels, found } = await load(tempFolder(files));
    expect(found).toEqual([]);
    expect(levels.map(({ details }) => details)).toMatchObject([
      { id: 'two', title: 'two', theme: 'frost', custom: false },
      { id: 'one', theme: 'keep' },
      { id: 'custom_my_été', title: 'My Été', theme: 'cellar', custom: true },
    ]);
  });

  test.each([
    [['maps/b.txt'], ['two']],
    [['maps'], ['two']],
    [['custom/my_été.json'], ['custom_my_été']],
    [
      ['a.txt', 'manifest.json', '.'],
      ['two', 'one', 'custom_my_été'],
    ],
  ])('named as %j gives %j', async (paths, ids) =>
    expect(await load(tempFolder(files), ...paths)).toMatchObject({ ids, found: [] }),
  );

  test('does not share ids with the pack beside it', async () => {
    const pack = manifest({ id: 'one', file: 'a.txt' });
    const folder = tempFolder({
      'x/manifest.json': pack,
      'x/a.txt': MAP,
      'y/manifest.json': pack,
      'y/a.txt': MAP,
    });
    expect(await load(folder)).toMatchObject({ ids: ['one', 'one'], found: [] });
    await expect(loadPack(folder)).rejects.toThrow('several packs');
  });
});

test('music that is no tune is a warning once its rule is on, in a sidecar and in any entry of a manifest', async () => {
  const entry = (id: string, music: string) => ({ id, file: `${id}.txt`, music });
  const files = {
    'manifest.json': json({
      levels: [entry('a', 'boss'), entry('b', 'Frost')],
      campaigns: [{ title: 'More', levels: [entry('c', 'waltz')] }],
    }),
    'd.json': '{"music": "celar"}',
    ...Object.fromEntries([...'abcd'].map((id) => [`${id}.txt`, MAP])),
  };
  expect((await load(tempFolder(files))).found).toEqual([]);
  const config = json({ rules: { 'unknown-music': 'warning' } });
  const { found, messages, levels } = await load(tempFolder({ ...files, 'wayout.config.json': config }));
  expect(found).toEqual([
    'd.json:1:11 warning unknown-music',
    'manifest.json:11:16 warning unknown-music',
    'manifest.json:21:20 warning unknown-music',
  ]);
  expect(messages).toMatch(/no tune "celar", so the default one plays. Did you mean "cellar"[^]*"frost"/);
  expect(levels.at(-1)!.details.music).toBe('celar');
});

test('a broken entry costs only itself, and is shown at its place', async () => {
  const entries = [
    { file: 'a.txt' },
    { id: 'b', file: 'B.txt', theme: 'forst', titel: 'B' },
    { id: 'c', file: 'gone.txt' },
    { id: 'B', file: 'a.txt' },
  ];
  const { found, ids, messages } = await load(
    tempFolder({ 'manifest.json': manifest(...entries), 'a.txt': MAP, 'b.txt': MAP }),
  );
  expect(ids).toEqual(['b', 'B']);
  expect(found).toEqual([
    'manifest.json:3:5 error schema',
    'manifest.json:8:15 error missing-file',
    'manifest.json:9:16 error schema',
    'manifest.json:10:7 warning schema',
    'manifest.json:14:15 error missing-file',
    'manifest.json:17:13 error duplicate-id',
  ]);
  expect(messages).toMatch(/Did you mean "frost"[^]*Did you mean "title"/);
});

test.each([
  ['{"levels": [{"id": "a", "file": "a.txt"},]}', '1:41', 'no comma'],
  ['// mine\n{"levels": [{"id": "a", "file": "a.txt"}]}', '1:1', 'no comments'],
  ['```json\n{"levels": [{"id": "a", "file": "a.txt"}]}\n```', '1:1', 'code fence'],
  ['{"levels": [{"id": "a", "file": "a.txt"}]', '1:42', 'closing }'],
])('a manifest that is nearly JSON still gives its ids: %s', async (text, place, hint) => {
  expect(await load(tempFolder({ 'manifest.json': text, 'a.txt': MAP }))).toMatchObject({
    ids: ['a'],
    found: [`manifest.json:${place} error invalid-json`],
    messages: expect.stringContaining(hint),
  });
});

test.each([
  ['{"id": "a", "file": "a.txt", "id": "b"}', '1:42 warning schema', 'The key "id" is given again'],
  ['{"id": "a", "file": "a.txt", "wall_tile": "3"}', '1:55 error schema', '"wall_tile" cannot be "3"'],
  ['{"id": "a", "file": "../pack/a.txt"}', '1:33 error path-escape', 'inside the pack'],
  ['{"id": "a b", "file": "a.txt"}, {"id": "a%20b", "file": "a.txt"}', '1:52 error duplicate-id', 'URL'],
])('the entry %s is reported at %s', async (entry, diagnostic, hint) => {
  const folder = tempFolder({ 'pack/manifest.json': `{"levels": [${entry}]}`, 'pack/a.txt': MAP });
  expect(await load(folder, 'pack')).toMatchObject({
    found: [`pack/manifest.json:${diagnostic}`],
    messages: expect.stringContaining(hint),
  });
});

test.each([
  ...['2025-03-31', '2024-02-29', '2025-12-01'].map((day) => [day, day]),
  ...['2025-02-29', '2025-04-31', '2025-13-01', '01/02/2025', '2025-3-1'].map((day) => [day, undefined]),
])('a level added on %s has the date %s', async (added, expected) => {
  const files = {
    'manifest.json': manifest({ id: 'a', file: 'a.txt', added }),
    'a.txt': MAP,
    'b.txt': MAP,
    'b.json': json({ added }),
  };
  const { levels, found } = await load(tempFolder(files));
  expect(levels.map(({ details }) => details.added)).toEqual([expected, expected]);
  expect(found).toHaveLength(expected ? 0 : 2);
});

test('a sidecar in another letter case is read, and reported', async () => {
  const { levels, found } = await load(tempFolder({ 'keep.txt': MAP, 'Keep.json': '{"theme": "frost"}' }));
  expect([levels[0].details.theme, found]).toEqual(['frost', ['Keep.json:1:1 error missing-file']]);
});

test.each([
  [{ 'old.json': json({ theme: 'frost' }) }, ['old.json:1:1 warning missing-file']],
  [{ 'a.txt.json': json({ title: 'A' }) }, ['a.txt.json:1:1 warning missing-file']],
  [{ 'Manifest.json': manifest() }, ['Manifest.json:1:1 error missing-file']],
  [
    { 'manifest.json': manifest({ id: 'a', file: 'a.txt' }), 'a.json': json({ theme: 'frost' }) },
    ['a.json:2:3 warning schema'],
  ],
  [{ 'manifest.json': manifest({ id: 'a', file: 'a.txt' }), 'a.json': json({ theme: 'keep' }) }, []],
  [{ 'app.json': json({ title: 'App', port: 80 }), 'empty.json': '{}', 'list.json': '[1]' }, []],
  [{ 'wayout.config.json': json({ ignore: ['b.txt'] }), 'b.txt': MAP, 'b.json': json({ title: 'B' }) }, []],
])('details that nothing reads are reported: %j', async (files, expected) => {
  expect((await load(tempFolder({ 'a.txt': MAP, ...files }))).found).toEqual(expected);
});

test('an ignored path may be typed as on Windows', async () => {
  const config = json({ ignore: ['.\\old\\drafts\\', 'old\\*.txt'] });
  const files = { 'wayout.config.json': config, 'a.txt': MAP, 'old/drafts/b.txt': MAP, 'old/c.txt': MAP };
  expect((await load(tempFolder(files))).ids).toEqual(['custom_a']);
});

test.each(['{ "title": "\\", "levels": [] }', '{\n"title": "\\",\n"levels": []\n}'])(
  'the lone backslash in %j is named',
  (text) => {
    expect(checkJson(text, validateManifest, 'manifest').diagnostics[0].message).toContain('backslash');
  },
);

test('JSON that lists no levels is not taken for a manifest', async () => {
  const folder = tempFolder({ 'a.txt': MAP, 'a.elf.replay.json': '{}' });
  expect(loadProject([join(folder, 'a.elf.replay.json')])).toMatchObject({
    levels: [],
    failures: [expect.stringContaining('is not a manifest')],
  });
});

test.each(['wayout.config.json', 'tiles.json'])('%s stands for the levels beside it', async (name) => {
  const folder = tempFolder({
    'wayout.config.json': json({ tiles: 'tiles.json' }),
    'tiles.json': json({ tiles: [{ glyph: '#', role: 'wall' }] }),
    'requirements.txt': 'pygame',
    'levels/a.txt': MAP,
  });
  expect(await load(folder, name)).toMatchObject({ ids: ['custom_a'], found: [] });
});

test('any JSON gives a valid manifest or a diagnostic', () => {
  const entry = fc.dictionary(
    fc.constantFrom('id', 'file', 'tags', '__proto__', '0', 'a/b'),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const text = fc.oneof(
    fc.json(),
    fc.string(),
    fc.array(entry).map((levels) => manifest(...levels)),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const { value, diagnostics } = checkJson(typed, validateManifest, 'manifest');
      expect(value === null ? diagnostics.length > 0 : validateManifest(value)).toBe(true);
    }),
    { examples: [['['.repeat(100_000)]] },
  );
});

test('nothing outside the pack is read', async () => {
  const entries = ['../secret.txt', '/etc/hostname', 'C:\\secret.txt', 'listed.txt'].map((file, id) => ({
    id: `${id}`,
    file,
  }));
  const folder = tempFolder({
    'secret.txt': MAP,
    'secret.json': '{}',
    'pack/manifest.json': manifest(...entries),
    'pack/a.txt': MAP,
  });
  for (const name of ['listed.txt', 'custom.txt']) symlinkSync('../secret.txt', join(folder, 'pack', name));
  symlinkSync('../secret.json', join(folder, 'pack/a.json'));
  symlinkSync('../secret.json', join(folder, 'pack/wayout.config.json'));
  symlinkSync('..', join(folder, 'pack/up'));
  const { ids, found } = await load(folder, 'pack');
  expect(ids).toEqual(['custom_a']);
  expect(found.map((line) => line.split(' ')[2])).toEqual(Array(8).fill('path-escape'));
});

test('custom levels collide across folders, and large files are refused', async () => {
  const huge = ' '.repeat(MAX_FILE_BYTES + 1);
  const { found } = await load(
    tempFolder({ 'a/Keep.txt': MAP, 'b/keep.txt': MAP, 'c.txt': huge, 'c.json': huge }),
  );
  expect(found).toEqual([
    'c.json:1:1 error too-large',
    'b/keep.txt:1:1 error duplicate-id',
    'c.txt:1:1 error too-large',
  ]);
});

test('the config sets levels, and a misspelt rule is named', async () => {
  const config = json({ rules: { 'missing-exit': 'warning', 'missing-start': 'off', raged_row: 'off' } });
  const { found, messages } = await load(
    tempFolder({ 'wayout.config.json': config, 'levels/a.txt': 'WWW' }),
    'levels',
  );
  expect(found).toEqual(['wayout.config.json:5:5 warning schema', 'levels/a.txt:1:1 warning missing-exit']);
  expect(messages).toContain('Did you mean "ragged-row"');
});

describe("a project's own tiles", () => {
  const project = (tiles: object, map = MAP) =>
    load(
      tempFolder({
        'wayout.config.json': json({ tiles: 'tiles.json' }),
        'tiles.json': json(tiles),
        'a.txt': map,
      }),
    );

  test('extend the built-in ones, and switch the desktop rules off', async () => {
    const tiles = [
      { glyph: '#', role: 'wall' },
      { glyph: 'K', role: 'start' },
    ];
    expect(await project({ tiles }, '\ufeff####\n#XKW\n####')).toMatchObject({
      ids: ['custom_a'],
      found: [],
    });
  });

  test('need images that can be drawn', async () => {
    const tiles = [{ glyph: '#', role: 'wall', image: 'a.txt' }];
    expect(await project({ tiles })).toMatchObject({
      found: ['tiles.json:6:16 error schema'],
      messages: 'The image "a.txt" is not a PNG.',
    });
  });

  test.each([
    [{ mode: 'replace', tiles: [{ glyph: '#', role: 'wall' }] }, '3:3 error schema'],
    [
      {
        tiles: [
          { glyph: '#', role: 'wall' },
          { glyph: '#', role: 'key' },
        ],
      },
      '8:16 error schema',
    ],
    [{ tiles: [{ glyph: '#', role: 'wall', solid: false }] }, '6:16 error schema'],
    [{ tiles: [{ glyph: '##', role: 'wall' }] }, '4:16 error schema'],
    [{ tiles: [{ glyph: '#', role: 'prop', sprite: 'tabel' }] }, '6:17 error schema'],
    [{ tiles: [{ glyph: '#', role: 'wall', image: '../x.png' }] }, '6:16 error path-escape'],
    [{ tiles: [{ glyph: '#', role: 'wall', image: 'x.png' }] }, '6:16 error missing-file'],
  ])('%j is refused, and no map is misread', async (tiles, diagnostic) => {
    expect(await project(tiles)).toMatchObject({ ids: [], found: [`tiles.json:${diagnostic}`] });
  });
});

test.each([
  ...['level_1', 'custom_my level', 'custom_Été', '地下', 'v1.2', '__proto__'].map((id) => [id, id]),
  ['../x', '_._x'],
  ['a/b\\c', 'a_b_c'],
  ['.', '_'],
  ['..', '__'],
  ['CON', 'CON_'],
  ['nul.txt', 'nul_.txt'],
  ['#?%', '___'],
  ['a\u202eb\n', 'a_b_'],
  ['index.html', 'index_html'],
])('the id %j is the file %j', (id, slug) => expect(slugOf(id)).toBe(slug));

test('very long ids stay apart and fit a file name', () => {
  const [a, b] = ['a', 'b'].map((end) => slugOf('😀'.repeat(300) + end));
  expect(a).not.toBe(b);
  expect(Buffer.byteLength(a)).toBeLessThan(200);
});

test('further campaigns follow the first, and their mistakes are told at their places', async () => {
  const text = [
    '{ "campaigns": [',
    '"a slip",',
    '{ "title": "Vaults", "levels": [',
    '{ "id": "b", "file": "b.txt" },',
    '{ "id": "a", "file": "c.txt" },',
    '{ "id": "d", "file": "gone.txt" }',
    ']}], "levels": [{ "id": "a", "file": "a.txt" }] }',
  ].join('\n');
  const maps = { '0.txt': MAP, 'a.txt': MAP, 'b.txt': MAP, 'c.txt': MAP };
  const { levels, found } = await load(tempFolder({ ...maps, 'manifest.json': text }));
  expect(levels.map(({ details }) => [details.id, details.campaign])).toEqual([
    ['a', undefined],
    ['b', 'Vaults'],
    ['a', 'Vaults'],
    ['custom_0', undefined],
  ]);
  expect(found).toEqual([
    'manifest.json:2:1 error schema',
    'manifest.json:5:9 error duplicate-id',
    'manifest.json:6:22 error missing-file',
  ]);
});
