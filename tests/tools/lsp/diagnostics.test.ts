import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from '../../../tools/pack/load.ts';
import { lintPack } from '../../../tools/pack/read.ts';
import { tempFolder, writeFiles } from '../../support/cli.ts';
import { connectEditor } from '../../support/lsp.ts';
import { CLI, FIXTURES } from '../../support/paths.ts';
import { CLEAN, codes, editing, has, MAP, none, ownTiles, project } from './editing.ts';

const TYPO = CLEAN.replace('P.', 'P?');
const CONFIG = 'wayout.config.json';

test('says of every sample mistake what lint says, in the same places', async () => {
  const names = readdirSync(join(FIXTURES, 'mistakes')).filter((name) => name.endsWith('.txt'));
  const files = names.map((name) => [`levels/${name}`, readFileSync(join(FIXTURES, 'mistakes', name))]);
  const editor = await project(Object.fromEntries(files));
  const reports = lintPack(await loadPack(join(editor.folder, 'levels')));
  expect(reports.length).toBeGreaterThan(10);
  for (const { path, text, diagnostics } of reports) {
    const name = path.slice(editor.folder.length + 1);
    editor.open(name, text);
    const shown = (await editor.diagnostics(name)).map(({ code, range, message, relatedInformation }) => [
      code,
      range.start.line + 1,
      editor.textIn(name, range),
      message.split('\n')[0],
      relatedInformation.map(({ location }) => location.range.start.line + 1),
    ]);
    expect(shown, name).toEqual(
      diagnostics.map(({ rule, line, offset, endOffset, message, related }) => [
        rule,
        line,
        text.slice(offset, endOffset),
        message,
        related.map((place) => place.line),
      ]),
    );
  }
});

test('follows unsaved edits, and takes its diagnostics back when the map is closed', async () => {
  const editor = await editing(CLEAN, { [MAP]: TYPO });
  expect(await editor.diagnostics(MAP)).toEqual([]);
  const range = { start: { line: 1, character: 2 }, end: { line: 1, character: 3 } };
  expect(await editor.change(MAP, [{ range, text: '?' }])).toMatchObject([
    { code: 'unknown-tile', severity: 1, range },
  ]);
  editor.close(MAP);
  expect(await editor.diagnostics(MAP)).toEqual([]);
});

test.each([
  ['CRLF', TYPO.replaceAll('\n', '\r\n'), { line: 1, character: 2 }],
  ['CR', TYPO.replaceAll('\n', '\r'), { line: 1, character: 2 }],
  ['a mark', `\ufeff${CLEAN.replace('WW', 'W?')}`, { line: 0, character: 2 }],
  ['a mark, on a later line', `\ufeff${TYPO}`, { line: 1, character: 2 }],
  ['wide glyphs', CLEAN.replace('W...W', 'W🌲木?W'), { line: 2, character: 4 }],
])('counts in UTF-16 with %s', async (_, text, position) => {
  const editor = await editing(text, ownTiles({ glyph: '🌲', role: 'prop' }, { glyph: '木', role: 'prop' }));
  const { range } = (await editor.diagnostics(MAP)).find(({ code }) => code === 'unknown-tile');
  expect([range.start, editor.textIn(MAP, range)]).toEqual([position, '?']);
  expect((await editor.ask('hover', MAP, { position })).range).toEqual(range);
});

test('reports a mark that the editor hides, until the file is saved without it', async () => {
  const editor = await editing(CLEAN, { [MAP]: `\ufeff${CLEAN}` });
  expect(codes(await editor.diagnostics(MAP))).toEqual(['desktop-encoding']);
  writeFiles(editor.folder, { [MAP]: CLEAN });
  expect(await editor.diagnostics(MAP, none)).toEqual([]);
});

test.each([
  ['beside a config', 'requirements.txt', {}],
  ['outside the pack, though it is a map', 'drafts/keep.txt', {}, TYPO],
  ['that the config ignores', 'levels/notes.txt', { [CONFIG]: '{ "ignore": ["**/notes.txt"] }' }],
  ['in a hidden folder', 'levels/.old/keep.txt', {}, TYPO],
  ["beside a web app's manifest", 'web/robots.txt', { 'web/manifest.json': '{ "name": "app" }' }],
  ['beside a config that names no pack', 'game/notes.txt', { [`game/${CONFIG}`]: '{}' }],
])('keeps quiet about a text file %s', async (_, name, files, text = 'numpy==2.1\npygame\n') => {
  const editor = await project({ ...files, [name]: text });
  editor.open(name, text);
  editor.open(MAP, CLEAN);
  await editor.diagnostics(MAP);
  expect(await editor.rpc.sendRequest('wayout/isMap', { uri: editor.uriOf(name) })).toBe(false);
  expect(await editor.ask('formatting', name)).toBeNull();
  expect([...editor.published.keys()]).toEqual([editor.uriOf(MAP)]);
});

test('a folder becomes a pack when it gets a manifest, with no word from the editor', async () => {
  const editor = await project({ 'maps/keep.txt': TYPO });
  rmSync(join(editor.folder, CONFIG));
  editor.open('maps/keep.txt', TYPO);
  expect(await editor.ask('semanticTokens/full', 'maps/keep.txt')).toBeNull();
  writeFiles(editor.folder, { 'maps/manifest.json': '{ "levels": [] }' });
  expect(codes(await editor.diagnostics('maps/keep.txt'))).toEqual(['unknown-tile']);
});

test('follows the config, the registry and the skin on disk', async () => {
  const editor = await editing(TYPO);
  await editor.diagnostics(MAP, has('unknown-tile'));
  writeFiles(editor.folder, ownTiles({ glyph: '?', role: 'prop' }));
  await editor.diagnostics(MAP, none);

  writeFiles(editor.folder, { 'tiles.json': '{ "tiles": [' });
  const [notice] = await editor.diagnostics(MAP, (found) => found.length > 0);
  expect(notice.message).toContain('not checked');
  expect(notice.relatedInformation[0].location.uri).toBe(editor.uriOf('tiles.json'));
  expect(codes(await editor.diagnostics('tiles.json'))).toEqual(['invalid-json']);

  writeFiles(editor.folder, { [CONFIG]: '{ "skin": "skin.json" }', 'skin.json': '{,}' });
  await editor.diagnostics('tiles.json', none);
  await editor.diagnostics('skin.json', has('invalid-json'));
  writeFiles(editor.folder, { 'skin.json': '{}' });
  expect(await editor.diagnostics('skin.json', none)).toEqual([]);
});

test('house rules report, unless an override excuses the map', async () => {
  const houseRules = { 'no-levers': { count: { of: 'lever', max: 0 } } };
  const editor = await editing(CLEAN, { [CONFIG]: JSON.stringify({ houseRules }) });
  expect(codes(await editor.diagnostics(MAP))).toEqual(['no-levers']);
  const overrides = [{ files: ['**/keep.txt'], rules: { 'no-levers': 'off' } }];
  editor.open(CONFIG, JSON.stringify({ houseRules, overrides }));
  expect(await editor.diagnostics(MAP, none)).toEqual([]);
});

test('unsaved JSON counts until it is closed', async () => {
  const editor = await editing(TYPO);
  editor.open(CONFIG, '{ "rules": { "unknown-tile": "warning" } }');
  await editor.diagnostics(MAP, ([found]) => found.severity === 2);
  expect(codes(await editor.change(CONFIG, [{ text: '{ "pack": "../up" }' }]))).toEqual(['path-escape']);
  editor.close(CONFIG);
  await editor.diagnostics(MAP, ([found]) => found?.severity === 1);

  const manifest = 'levels/manifest.json';
  editor.open(manifest, '{ "levels": [{ "id": "a", "file": "gone.txt" }] }');
  const [missing] = await editor.diagnostics(manifest);
  expect([missing.code, editor.textIn(manifest, missing.range)]).toEqual(['missing-file', '"gone.txt"']);
  writeFiles(editor.folder, { 'levels/gone.txt': CLEAN });
  await editor.diagnostics(manifest, none);
});

test('answers every request on text that is no map, and at places that are not there', async () => {
  const editor = await editing('');
  const methods = [
    'hover',
    'definition',
    'references',
    'completion',
    'formatting',
    'codeAction',
    'semanticTokens/full',
  ];
  for (const text of [
    '',
    '\0\0',
    '\ud83c',
    '\ufeff',
    'W…W\nW',
    'W,,W\n1 L99999999 G',
    'W'.repeat(2000),
    'WW\u200bW\nWP\ufffd',
  ]) {
    await editor.change(MAP, [{ text }]);
    for (const position of [
      { line: 0, character: 0 },
      { line: 1, character: 3 },
      { line: 99, character: 99 },
    ]) {
      const params = {
        position,
        range: { start: { line: 0, character: 0 }, end: position },
        context: { diagnostics: [] },
      };
      for (const method of methods) await expect(editor.ask(method, MAP, params)).resolves.toBeDefined();
    }
  }
});

test('the command outlives broken messages, and ends when it is told to', async () => {
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio']);
  const editor = await connectEditor(tempFolder({ [MAP]: CLEAN }), server.stdout, server.stdin);
  server.stdin.write('Content-Length: 5\r\n\r\n{nope');
  for (const uri of ['untitled:1', 'file://host/%zz.txt', 'file:///a%00.txt', 7]) {
    await editor.rpc.sendNotification('textDocument/didOpen', {
      textDocument: { uri, version: 1, text: TYPO },
    });
  }
  await editor.rpc.sendNotification('textDocument/didChange', {});
  await expect(editor.rpc.sendRequest('textDocument/hover', {})).rejects.toThrow();
  editor.open(MAP, TYPO);
  expect(codes(await editor.diagnostics(MAP))).toEqual(['unknown-tile']);
  await editor.rpc.sendRequest('shutdown');
  await editor.rpc.sendNotification('exit');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
