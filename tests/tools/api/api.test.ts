import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as api from '../../../tools/api/index.ts';
import { tempFolder, wayout } from '../../support/cli.ts';

const { INPUT, lint, loadTiles, MapError, parse, preview, prove, simulate } = api;
const MAP = 'WWWWWWWW\nWP.L.G.W\nW....GXW\nWWWWWWWW\n';

test('the exports are these, and stay so', () => {
  expect(Object.keys(api).sort()).toEqual([
    'INPUT',
    'MapError',
    'analyze',
    'lint',
    'loadPack',
    'loadTiles',
    'parse',
    'preview',
    'prove',
    'simulate',
  ]);
});

test('parse reads text or bytes, and prove gives the steps', () => {
  for (const source of [MAP, `\ufeff${MAP}`, Buffer.from(`\ufeff${MAP}`, 'utf16le')]) {
    const level = parse(source);
    expect(level).toMatchObject({
      width: 8,
      start: [1, 1],
      key: null,
      triggers: [
        {
          at: [3, 1],
          opens: [
            [5, 1],
            [5, 2],
          ],
        },
      ],
    });
    expect([level.tokenAt(3, 1), level.tokenAt(8, 0)]).toEqual(['L', undefined]);
    expect(prove(level)).toEqual({
      beatable: true,
      steps: [
        { kind: 'lever', at: [3, 1] },
        { kind: 'exit', at: [6, 2] },
      ],
    });
  }
});

test('parse refuses text that it would have to repair, and lint says why', () => {
  const text = MAP.replace('L', 'l');
  expect(() => parse(text)).toThrow(MapError);
  expect(lint(text)).toMatchObject([{ line: 2, column: 4, rule: 'unknown-tile', severity: 'error' }]);
  expect(lint(text, { rules: { 'unknown-tile': 'warning' } })).toMatchObject([{ severity: 'warning' }]);
});

test('preview and simulate agree with the command line', async () => {
  const run = simulate(MAP, { hero: 'wolf' });
  const events = Array.from({ length: 60 }, () => run.step(INPUT.right | INPUT.down | INPUT.use)).flat();
  expect(events.map(({ type }) => type)).toEqual(['lever', 'gates-opened', 'won']);
  expect([events[0], run.state()]).toMatchObject([
    { x: 3.5, y: 1.5 },
    { status: 'won', hero: { health: 85 } },
  ]);

  const cwd = tempFolder({ 'a.txt': MAP, 'run.json': run.replay() });
  expect(wayout(['replay', 'a.txt', 'run.json'], { cwd }).status).toBe(0);
  wayout(['preview', 'a.txt', '--out', '.'], { cwd });
  expect(readFileSync(join(cwd, 'custom_a.png')).equals(await preview(MAP))).toBe(true);
});

test("a project's own tiles are followed", () => {
  const folder = tempFolder({
    'tiles.json': '{"tiles": [{"glyph": "#", "role": "wall"}]}',
    'bad.json': '{"tiles": 1}',
  });
  expect(prove(parse('W#WWW\nWP#XW\nWWWWW', { tiles: loadTiles(join(folder, 'tiles.json')) })).beatable).toBe(
    false,
  );
  expect(() => loadTiles(join(folder, 'bad.json'))).toThrow(MapError);
});

test('a wrong argument is named', async () => {
  expect(() => simulate(MAP, { hero: 'bard' })).toThrow('hero must be wizard');
  expect(() => simulate(MAP).step(128)).toThrow('input must be');
  expect(() => lint(MAP, { rules: { unbeatable: 'warn' } })).toThrow('must be error, warning or off');
  expect(() => lint(MAP, { rules: { unbeatible: 'off' } })).toThrow('which is no rule');
  expect(() => prove({ ...parse(MAP) })).toThrow('a level that parse returned');
  await expect(preview(MAP, { theme: 'lava' })).rejects.toThrow('theme must be');
});
