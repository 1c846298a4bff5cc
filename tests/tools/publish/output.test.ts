import { readFileSync, symlinkSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test, vi } from 'vitest';
import { hashOf } from '../../../tools/publish/files.ts';
import { writeSite } from '../../../tools/publish/output/write.ts';
import { tempFolder } from '../../support/cli.ts';

const disk = vi.hoisted(() => ({ writesLeft: Infinity }));
vi.mock('../../../tools/files/write.ts', async (original) => {
  const real = await original();
  const writeAtomic = (...args) => {
    if (disk.writesLeft-- <= 0) throw new Error('The disk is full.');
    real.writeAtomic(...args);
  };
  return { ...real, writeAtomic };
});

const RECORD = '.wayout-build.json';
const write = (out, files) => writeSite(out, new Map(Object.entries(files)));
const contents = (out) =>
  Object.fromEntries(
    globSync('**', { cwd: out }).map((path) => [path, readFileSync(join(out, path), 'utf8')]),
  );

test('writes only what changed, removes its own stale files, and leaves all others', async () => {
  const out = tempFolder({ CNAME: 'mine', 'old/notes.md': 'mine' });
  await write(out, { same: '1', changed: '1', 'old/a': '1', 'gone/deep/b': '1', edited: '1' });
  writeFileSync(join(out, 'edited'), 'mine now');
  expect(await write(out, { same: '1', changed: '2' })).toEqual({ written: 1, removed: 2, kept: ['edited'] });
  expect(contents(out)).toEqual({
    CNAME: 'mine',
    'old/notes.md': 'mine',
    edited: 'mine now',
    same: '1',
    changed: '2',
  });
  expect(existsSync(join(out, 'gone'))).toBe(false);
});

test.each([
  ['a file of the same name', { 'levels/index.html': 'mine' }],
  ['a file where a folder belongs', { levels: 'mine' }],
  ['a folder where a file belongs', { 'levels/index.html/a': 'mine' }],
])('refuses, before writing anything, to replace %s', async (_, files) => {
  const out = tempFolder(files);
  await expect(write(out, { first: '1', 'levels/index.html': '1' })).rejects.toThrow(
    /in the way.*levels\/index.html/,
  );
  expect(contents(out)).toEqual(files);
});

test('refuses to overwrite a file of its own that was edited', async () => {
  const out = tempFolder();
  await write(out, { page: '1' });
  writeFileSync(join(out, 'page'), 'edited');
  await expect(write(out, { page: '2' })).rejects.toThrow(/changed since: page/);
});

test('an edited record cannot reach outside the folder, through a link, or into .git', async () => {
  const paths = ['../precious', 'link/precious', '.git/HEAD', 'a/../../precious'];
  const record = JSON.stringify({
    version: 1,
    files: [...paths.map((path) => [path, hashOf('x')]), null, ['mine', 'obstacle']],
  });
  const root = tempFolder({
    precious: 'x',
    'out/.git/HEAD': 'x',
    'out/mine/a': 'x',
    [`out/${RECORD}`]: record,
  });
  symlinkSync(root, join(root, 'out/link'));
  expect(await write(join(root, 'out'), { page: '1' })).toMatchObject({ removed: 0 });
  await expect(write(join(root, 'out'), { 'link/new': '1' })).rejects.toThrow(/in the way/);
  expect(['precious', 'out/.git/HEAD', 'out/mine/a'].filter((path) => !existsSync(join(root, path)))).toEqual(
    [],
  );
});

test.each([
  ['{"version":1,"fi', /is damaged/],
  ['null', /is damaged/],
  ['{"version":2}', /newer wayout/],
])('names what is wrong with the record %s', async (record, message) => {
  await expect(write(tempFolder({ [RECORD]: record }), { page: '1' })).rejects.toThrow(message);
});

test.each([0, 1, 2, 3])(
  'a disk that fills after %i writes leaves a whole site, and the next build tidies up',
  async (writes) => {
    const out = tempFolder();
    await write(out, { 'one.js': '1', page: 'one.js' });
    disk.writesLeft = writes;
    await expect(write(out, { 'two.js': '2', page: 'two.js' })).rejects.toThrow(/full/);
    disk.writesLeft = Infinity;
    expect(contents(out)).toHaveProperty([contents(out).page]);
    await write(out, { 'three.js': '3', page: 'three.js' });
    expect(contents(out)).toEqual({ 'three.js': '3', page: 'three.js' });
  },
);
