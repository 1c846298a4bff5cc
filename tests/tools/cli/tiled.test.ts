import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import which from 'which';
import { readLevel } from '../../../game/level/parse.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { loadPack } from '../../../tools/pack/load.ts';
import { exportLevel } from '../../../tools/tiled/export.ts';
import { importMap } from '../../../tools/tiled/import.ts';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';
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

  test('a map with cells of 48 pixels is drawn at that size, and comes back the same', async () => {
    const cwd = tempFolder({
      'wayout.config.json': '{"skin": "skin.json"}',
      'skin.json': '{"cell": 48}',
      'a.txt': tidy,
    });
    await exportLevel((await loadPack(join(cwd, 'a.txt'))).levels[0], cwd);
    run(cwd, 'tmxrasterizer', 'custom_a.tmj', 'drawn.png');
    expect(await sharp(join(cwd, 'drawn.png')).metadata()).toMatchObject({ width: 44 * 48, height: 22 * 48 });
    run(cwd, 'tiled', '--export-map', 'custom_a.tmj', 'b.tmx');
    await importMap(join(cwd, 'b.tmx'), { out: cwd });
    expect(readFileSync(join(cwd, 'b.txt'), 'utf8')).toBe(tidy);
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
      for (const [format, file] of Object.entries({ json: 'again.tmj', tmx: 'again.tmx' })) {
        run(cwd, 'tiled', '--export-map', format, TMJ, file);
        if (form !== 'csv')
          expect(read(file)).toMatch(new RegExp(`(compression|source)(":\\s*|=)"(set\\.)?${form}"`));
        await importMap(join(cwd, file), { out: join(cwd, format) });
        const written = (ending: string) => read(`${format}/again.${ending}`);
        expect([written('txt'), JSON.parse(written('json')).theme]).toEqual([tidy, 'foundry']);
      }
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
  expect((await importMap(join(out, 'a.tmj'), { out })).notes).toEqual([]);
});

test('a sidecar never takes the place of a JSON file with another job', async () => {
  const { cwd, read } = await exportFolder();
  const out = tempFolder({
    'wayout.config.json': '{"tiles": "tiles.json"}',
    'tiles.json': '{"tiles": [{"glyph": "#", "role": "wall"}]}',
  });
  const importAs = async (stem: string) => {
    writeFileSync(join(cwd, `${stem}.tmj`), read(TMJ));
    return (await importMap(join(cwd, `${stem}.tmj`), { out, force: true })).paths;
  };
  expect(await importAs('package')).toEqual([
    join(out, 'package_level.txt'),
    join(out, 'package_level.json'),
  ]);
  await expect(importAs('tiles')).rejects.toThrow("holds the project's tiles");
});

test('a level that a manifest lists gets no sidecar, which nothing would read', async () => {
  const manifest = (theme: string) => JSON.stringify({ levels: [{ id: 'a', file: 'a.txt', theme }] });
  const [from, out] = ['frost', 'cellar'].map((theme) =>
    tempFolder({ 'a.txt': tidy, 'manifest.json': manifest(theme) }),
  );
  await exportLevel((await loadPack(from)).levels[0], from);
  expect(await importMap(join(from, 'a.tmj'), { out })).toEqual({
    paths: [join(out, 'a.txt')],
    notes: [
      'The manifest lists this level, so change its theme there.',
      expect.stringContaining('a copy of'),
    ],
  });
});

test('an export updates the map that it came from, unless that has changed or the export is renamed', async () => {
  const maps = { first: 'a.txt', 'custom_b _1': 'b #1.txt', custom_c: 'custom/c.txt' };
  const cwd = tempFolder({
    ...Object.fromEntries(Object.values(maps).map((name) => [`levels/${name}`, 'WWWW\nWPXW\nWWWW\n'])),
    'levels/manifest.json': '{"levels": [{"id": "first", "file": "a.txt"}]}',
  });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  wayout(['export', '--out', 'tiled'], { cwd });
  for (const file of Object.keys(maps).map((slug) => `tiled/${slug}.tmj`))
    writeFiles(cwd, { [file]: read(file).replace('"data":[1', '"data":[2') });
  writeFiles(cwd, { 'levels/a.txt': 'typed since', 'tiled/variation.tmj': read('tiled/custom_c.tmj') });

  const { stderr } = wayout(['import', 'tiled'], { cwd });
  expect(stderr).toMatch(/a\.txt is already there[^]*variation\.tmj is not the export/);
  const painted = '.WWW\nWPXW\nWWWW\n';
  expect(Object.values(maps).map((name) => read(`levels/${name}`))).toEqual([
    'typed since',
    painted,
    painted,
  ]);

  const { paths } = await importMap(join(cwd, 'tiled/first.tmj'), { out: join(cwd, 'levels'), force: true });
  expect(paths).toEqual([join(cwd, 'levels/a.txt')]);
});

test('an import changes only the details that the map names', async () => {
  const { cwd, read, edit } = await exportFolder();
  const typed = '{ "title": "Mine", "author": "Me", "tags": ["a"], "version": 1 }';
  const importWith = async (properties: object[], sidecar = typed) => {
    writeFiles(cwd, { 'custom_slag_throne.json': sidecar });
    edit(TMJ, (text) => JSON.stringify({ ...JSON.parse(text), properties }));
    await importMap(join(cwd, TMJ), { out: cwd, force: true });
    return read('custom_slag_throne.json');
  };
  const retitled = [{ name: 'title', value: 'New' }];
  expect(await importWith([])).toBe(typed);
  expect(JSON.parse(await importWith(retitled))).toEqual({ ...JSON.parse(typed), title: 'New' });
  await expect(importWith(retitled, '{ "title": "Mine", ')).rejects.toThrow('is not changed');
});

test('of a .tmj and a .tmx of one name, the newer is taken or pointed out', async () => {
  const { cwd, read } = await exportFolder();
  writeFiles(cwd, { 'custom_slag_throne.tmx': read(TMJ).replace('"data":[1', '"data":[2') });
  utimesSync(join(cwd, TMJ), 1, 1);
  expect(wayout(['import', '.', '--out', 'newer'], { cwd }).stderr).toContain(`in place of ${TMJ}`);
  expect(wayout(['import', TMJ, '--out', 'named'], { cwd }).stderr).toContain('.tmx, beside it, is newer');
  expect(['newer', 'named'].map((out) => read(`${out}/custom_slag_throne.txt`)[0])).toEqual(['.', 'W']);
});

test("an import says when its project's own tiles are unknown where it is written", async () => {
  const project = tempFolder({
    'wayout.config.json': '{"tiles": "tiles.json"}',
    'tiles.json': '{"tiles": [{"glyph": "#", "role": "wall"}]}',
    'levels/a.txt': '#PX#',
  });
  await exportLevel((await loadPack(join(project, 'levels'))).levels[0], project);
  const notesFor = async (out: string) =>
    (await importMap(join(project, 'custom_a.tmj'), { out })).notes.join();
  expect(await notesFor(join(project, 'imported'))).not.toContain('own tiles');
  expect(await notesFor(tempFolder())).toContain('own tiles');
});

test('one bad file does not stop the others', async () => {
  const { cwd, read } = await exportFolder();
  writeFileSync(join(cwd, 'bad.tmj'), '{');
  const { status, stderr } = wayout(['import', 'missing.tmj', '.', '--out', 'out'], { cwd });
  expect([status, read('out/custom_slag_throne.txt')]).toEqual([2, tidy]);
  expect(stderr).toMatch(/missing\.tmj[^]*bad\.tmj is not imported/);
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
