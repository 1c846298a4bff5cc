import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { colourAt } from '../../../game/art/bitmap.ts';
import { PALETTE } from '../../../game/art/palette.ts';
import { toBitmap } from '../../../tools/preview/raster.ts';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';

const MAP = 'WWWWWWW\nWP....W\nW.....W\nW....XW\nWWWWWWW\n';

function project(files: Record<string, string>) {
  const cwd = tempFolder(files);
  const env = { WAYOUT_CACHE_DIR: join(cwd, 'cache') };
  return {
    cwd,
    run: (...args: string[]) => wayout(['preview', '--out', 'out', ...args], { cwd, env }),
    picture: (name: string) => join(cwd, 'out', `custom_${name}.png`),
  };
}

test('draws again only what changed, and with the same bytes', () => {
  const names = ['altered', 'deleted', 'kept', 'themed'];
  const { cwd, run, picture } = project(Object.fromEntries(names.map((name) => [`levels/${name}.txt`, MAP])));
  expect(run()).toMatchObject({ status: 0, stdout: 'Drew 4 previews in out.\n', stderr: '' });
  const original = readFileSync(picture('kept'));
  const { mtimeMs } = statSync(picture('kept'));

  rmSync(picture('deleted'));
  writeFiles(cwd, { 'out/custom_altered.png': 'scribble', 'levels/themed.json': '{"theme": "frost"}' });
  expect(run().stdout).toBe('Drew 3 previews in out, 1 unchanged.\n');
  expect(names.map((name) => readFileSync(picture(name)).equals(original))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(statSync(picture('kept')).mtimeMs).toBe(mtimeMs);
});

test('draws a map with errors, marks its bad cells, and goes on past an empty one', async () => {
  const { cwd, run, picture } = project({
    'levels/bad.txt': MAP.replace('W.....W', 'W..?..W'),
    'levels/a.txt': '',
  });
  const { status, stdout, stderr } = run();
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'Drew 1 preview in out, 1 skipped.\n' });
  expect(stderr).toMatch(/empty-map[^]*bad\.txt:3:4.*unknown-tile/);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['custom_bad.png']);
  expect(colourAt(await toBitmap(sharp(picture('bad'))), 3 * 16 + 15, 2 * 16 + 15)).toBe(PALETTE.R);
});

test('keeps ids inside the folder, and lets no level overwrite another', async () => {
  const { cwd, run, picture } = project({
    'one/manifest.json': JSON.stringify({ levels: [{ id: '../up', file: 'listed.txt' }] }),
    'one/listed.txt': MAP,
    'one/same.txt': MAP,
    'two/same.txt': MAP,
  });
  const { status, stderr } = run('one', 'two', '--thumbnail', '90x40');
  expect(status).toBe(1);
  expect(stderr).toContain('two/same.txt is left out');
  expect(readdirSync(join(cwd, 'out'))).toHaveLength(2);
  expect(await sharp(picture('same')).metadata()).toMatchObject({ width: 90, height: 40 });
});

test.each([
  [['--tile', '0'], 'whole number from 1'],
  [['--thumbnail', '320'], 'such as 320x200'],
  [['--out', 'levels/a.txt'], 'levels/a.txt is a file'],
])('refuses %j', (args, message) => {
  const { status, stderr } = project({ 'levels/a.txt': MAP }).run(...args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
