import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import which from 'which';
import { readLevel } from '../../../game/level/parse.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { loadPack } from '../../../tools/project/load.ts';
import { exportLevel } from '../../../tools/tiled/export-level.ts';
import { importMap } from '../../../tools/tiled/import-map.ts';
import { tempFolder, wayout } from '../../support/cli.ts';
import { FIXTURES } from '../../support/paths.ts';
import { describeWith } from '../../support/programs.ts';
import { TILED_ENV } from '../../support/tiled.ts';

const ORIGINAL = join(FIXTURES, 'authored/slag_throne.txt');
const TMJ = 'custom_slag_throne.tmj';
const tidy = writeLevel(readLevel(readFileSync(ORIGINAL, 'utf8')));

async function exportFolder() {
  const cwd = tempFolder();
  await exportLevel((await loadPack(ORIGINAL)).levels[0], cwd);
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const edit = (name: string, change: (text: string) => string) =>
    writeFileSync(join(cwd, name), change(read(name)));
  return { cwd, read, edit };
}

describeWith('Tiled', which.sync('tiled', { nothrow: true }), 'with the real Tiled', () => {
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env: TILED_ENV, stdio: 'pipe' });

  test('tmxrasterizer draws an export with our tiles', async () => {
    const cwd = tempFolder();
    expect(wayout(['export', ORIGINAL, '--to', 'tiled', '--out', '.'], { cwd }).status).toBe(0);
    run(cwd, 'tmxrasterizer', TMJ, 'drawn.png');
    const cell = (name: string, x: number, y: number) =>
      sharp(join(cwd, name))
        .extract({ left: x * 16, top: y * 16, width: 16, height: 16 })
        .removeAlpha()
        .raw()
        .toBuffer();
    expect(await sharp(join(cwd, 'drawn.png')).metadata()).toMatchObject({ width: 44 * 16, height: 22 * 16 });
    expect(await cell('drawn.png', 2, 3)).toEqual(await cell('custom_slag_throne.tileset.png', 2, 0));
    expect(await cell('drawn.png', 2, 3)).not.toEqual(await cell('drawn.png', 3, 3));
  });

  test.each(['csv', 'zlib', 'gzip', 'zstd', 'tsx', 'json'])(
    'a map that it saves again (%s) means the same',
    async (form) => {
      const { cwd, read, edit } = await exportFolder();
      if (form === 'tsx' || form === 'json') {
        const map = JSON.parse(read(TMJ));
        writeFileSync(
          join(cwd, 'ours.tsj'),
          JSON.stringify({ ...map.tilesets[0], firstgid: undefined, type: 'tileset' }),
        );
        run(cwd, 'tiled', '--export-tileset', form, 'ours.tsj', `set.${form}`);
        edit(TMJ, () => JSON.stringify({ ...map, tilesets: [{ firstgid: 1, source: `set.${form}` }] }));
      } else if (form !== 'csv') {
        // Tiled keeps a map's layer format when it saves, so it is told of one by an empty layer that has it.
        const map = JSON.parse(read(TMJ));
        const empty = {
          id: 2,
          name: 'Empty',
          type: 'tilelayer',
          visible: false,
          opacity: 1,
          x: 0,
          y: 0,
          width: 0,
          height: 0,
        };
        map.layers.push({ ...empty, encoding: 'base64', compression: form, chunks: [] });
        edit(TMJ, () => JSON.stringify(map));
      }
      run(cwd, 'tiled', '--export-map', 'json', TMJ, 'again.tmj');
      if (form !== 'csv')
        expect(read('again.tmj')).toMatch(new RegExp(`"(compression|source)":\\s*"(set\\.)?${form}"`));
      importMap(join(cwd, 'again.tmj'), { out: join(cwd, 'out') });
      expect([read('out/again.txt'), JSON.parse(read('out/again.json')).theme]).toEqual([tidy, 'foundry']);
    },
  );
});

test('an import replaces a different file only when told to', async () => {
  const { cwd, read } = await exportFolder();
  writeFileSync(join(cwd, 'custom_slag_throne.txt'), 'mine');
  expect(wayout(['import', TMJ, '--out', '.'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(read('custom_slag_throne.txt')).toBe('mine');
  wayout(['import', TMJ, '--out', '.', '--force'], { cwd });
  expect(read('custom_slag_throne.txt')).toBe(tidy);
});

test('an export replaces work done in Tiled only when told to', async () => {
  const { cwd, read, edit } = await exportFolder();
  const [entry] = (await loadPack(ORIGINAL)).levels;
  const fresh = read(TMJ);
  const saved = fresh.replace('{', '{"tiledversion":"1.8.2",');
  for (const painted of [saved.replace('"data":[1', '"data":[2'), saved.replace('foundry', 'frost')]) {
    edit(TMJ, () => painted);
    await expect(exportLevel(entry, cwd)).rejects.toThrow('--force');
    expect(read(TMJ)).toBe(painted);
  }
  await exportLevel(entry, cwd, true);
  for (const spare of [saved, fresh.replace('foundry', 'frost')]) {
    edit(TMJ, () => spare);
    await exportLevel(entry, cwd);
    expect(read(TMJ)).toBe(fresh);
  }
});

test('a dense map that comes back unchanged is no conflict', async () => {
  const out = tempFolder({
    'a.txt': 'WWWW\nWPXW\nWWWW\n',
    'manifest.json': '{"levels": [{"id": "a", "file": "a.txt"}]}',
  });
  await exportLevel((await loadPack(out)).levels[0], out);
  expect(importMap(join(out, 'a.tmj'), { out }).notes).toEqual([]);
});

test('a sidecar never takes the place of a JSON file with another job', async () => {
  const { cwd, read } = await exportFolder();
  const out = tempFolder({
    'wayout.config.json': '{"tiles": "tiles.json"}',
    'tiles.json': '{"tiles": [{"glyph": "#", "role": "wall"}]}',
  });
  const importAs = (stem: string) => {
    writeFileSync(join(cwd, `${stem}.tmj`), read(TMJ));
    return importMap(join(cwd, `${stem}.tmj`), { out, force: true }).paths;
  };
  expect(importAs('package')).toEqual([join(out, 'package_level.txt'), join(out, 'package_level.json')]);
  expect(() => importAs('tiles')).toThrow("holds the project's tiles");
});

test('a level that a manifest lists gets no sidecar, which nothing would read', async () => {
  const manifest = (theme: string) => JSON.stringify({ levels: [{ id: 'a', file: 'a.txt', theme }] });
  const [from, out] = ['frost', 'cellar'].map((theme) =>
    tempFolder({ 'a.txt': tidy, 'manifest.json': manifest(theme) }),
  );
  await exportLevel((await loadPack(from)).levels[0], from);
  expect(importMap(join(from, 'a.tmj'), { out })).toEqual({
    paths: [join(out, 'a.txt')],
    notes: ['The manifest lists this level, so change its theme there.'],
  });
});

test('an import says when it lands beside the level that it was exported from', async () => {
  const out = tempFolder({
    'a.txt': tidy,
    'b #1.txt': tidy,
    'custom/c.txt': tidy,
    'manifest.json': '{"levels": [{"id": "first", "file": "a.txt"}]}',
  });
  const from = tempFolder();
  for (const entry of (await loadPack(out)).levels) await exportLevel(entry, from);
  const notesFor = (name: string, to: string) => importMap(join(from, name), { out: to }).notes;
  expect(notesFor('first.tmj', out)).toEqual([expect.stringContaining('as a.tmj')]);
  expect(notesFor('custom_b _1.tmj', out)).toEqual([expect.stringContaining('as b #1.tmj')]);
  expect(notesFor('custom_c.tmj', out)).toEqual([expect.stringMatching(/as c.tmj with --out .*custom/)]);
  expect(notesFor('first.tmj', join(out, 'custom'))).toEqual([expect.stringContaining('as a.tmj')]);
  expect(notesFor('first.tmj', tempFolder())).toEqual([]);
});

test("an import says when its project's own tiles are unknown where it is written", async () => {
  const project = tempFolder({
    'wayout.config.json': '{"tiles": "tiles.json"}',
    'tiles.json': '{"tiles": [{"glyph": "#", "role": "wall"}]}',
    'levels/a.txt': '#PX#',
  });
  await exportLevel((await loadPack(join(project, 'levels'))).levels[0], project);
  const notesFor = (out: string) => importMap(join(project, 'custom_a.tmj'), { out }).notes;
  expect(notesFor(join(project, 'imported'))).toEqual([]);
  expect(notesFor(tempFolder())).toEqual([expect.stringContaining('own tiles')]);
});

test('one bad file does not stop the others', async () => {
  const { cwd, read } = await exportFolder();
  writeFileSync(join(cwd, 'bad.tmj'), '{');
  const { status, stderr } = wayout(['import', 'missing.tmj', '.', '--out', 'out'], { cwd });
  expect([status, stderr.trim().split('\n').length, read('out/custom_slag_throne.txt')]).toEqual([
    2,
    2,
    tidy,
  ]);
});

test("a map's tileset cannot lead out of its folder", async () => {
  const { cwd, read, edit } = await exportFolder();
  const map = JSON.parse(read(TMJ));
  const outside = join(tempFolder({ 'set.tsj': JSON.stringify(map.tilesets[0]) }), 'set.tsj');
  symlinkSync(outside, join(cwd, 'link.tsj'));
  for (const source of [outside, 'link.tsj']) {
    edit(TMJ, () => JSON.stringify({ ...map, tilesets: [{ firstgid: 1, source }] }));
    expect(wayout(['import', TMJ, '--out', 'out'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('outside'),
    });
  }
});

test('a map that cannot be read with certainty is not exported', () => {
  const cwd = tempFolder({ 'levels/a.txt': 'WWWWW\nWP?XW\nWWWWW\n' });
  expect(wayout(['export', '--out', 'out'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('certainty'),
  });
});
