import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterEach, expect, test, vi } from 'vitest';
import { hashOf } from '../../../tools/publish/files.ts';
import { writeSite } from '../../../tools/publish/output/write.ts';
import { tempFolder, writeFiles } from '../../support/cli.ts';

const disk = vi.hoisted(() => ({ writesLeft: Infinity, ignoresCase: false, afterRename: () => {} }));
vi.mock('node:fs', async (original) => {
  const real = await original();
  const { basename, dirname, join } = await import('node:path');
  const found = (path) => {
    if (!disk.ignoresCase || typeof path !== 'string' || real.existsSync(path)) return path;
    const folder = found(dirname(path));
    const names = real.existsSync(folder) ? real.readdirSync(folder) : [];
    return join(
      folder,
      names.find((name) => name.toLowerCase() === basename(path).toLowerCase()) ?? basename(path),
    );
  };
  const byPath = ['existsSync', 'lstatSync', 'mkdirSync', 'readdirSync', 'readFileSync', 'rmdirSync'];
  return {
    ...real,
    ...Object.fromEntries(byPath.map((name) => [name, (path, ...rest) => real[name](found(path), ...rest)])),
    writeFileSync(...args) {
      if (disk.writesLeft-- <= 0) throw new Error('The disk is full.');
      real.writeFileSync(...args);
    },
    renameSync(from, to) {
      real.renameSync(found(from), found(to));
      disk.afterRename();
    },
  };
});
afterEach(
  () => void Object.assign(disk, { writesLeft: Infinity, ignoresCase: false, afterRename: () => {} }),
);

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
  expect(await write(out, { same: '1', changed: '2' })).toMatchObject({
    written: ['changed'],
    removed: ['gone/deep/b', 'old/a'],
    kept: ['edited'],
  });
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

test('leaves a file that took the place of a folder that it no longer needs', async () => {
  const out = tempFolder();
  await write(out, { 'old/a': '1' });
  rmSync(join(out, 'old'), { recursive: true });
  writeFileSync(join(out, 'old'), 'mine');
  await write(out, { page: '1' });
  expect(contents(out)).toEqual({ old: 'mine', page: '1' });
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
  expect(await write(join(root, 'out'), { page: '1' })).toMatchObject({ removed: [] });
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

/** Each file holds the paths that it links to. */
const OLD_SITE = {
  'index.html': 'a/index.html 1.js',
  'a/index.html': 'index.html a/1.png',
  'a/1.png': '',
  '1.js': '',
};
const NEW_SITE = {
  'index.html': 'b/index.html 2.js',
  'levels.json': 'c/index.html',
  'b/index.html': 'c/index.html x/2.png',
  'c/index.html': 'b/index.html',
  'x/2.png': '',
  '2.js': '',
};
const hidden = (out) => globSync('**/.*', { cwd: out, dot: true, onlyFiles: false });

function deadLinks(site) {
  const reached = new Set(Object.keys(site).filter((path) => !path.includes('/')));
  for (const path of reached) for (const link of site[path]?.match(/\S+/g) ?? []) reached.add(link);
  return [...reached].filter((path) => !(path in site));
}

test.each([0, 1, 4, 7])('a disk that fills after %i writes leaves the site unchanged', async (writes) => {
  const out = tempFolder();
  await write(out, OLD_SITE);
  disk.writesLeft = writes;
  await expect(write(out, NEW_SITE)).rejects.toThrow(/could not be written.*full/);
  expect([contents(out), hidden(out)]).toEqual([OLD_SITE, [RECORD]]);
});

test.each([
  ['an empty folder', {}],
  ['an earlier site', OLD_SITE],
])(
  'a kill at any step of writing over %s leaves no dead link, and the next build tidies up',
  async (_, before) => {
    const out = tempFolder();
    await write(out, before);
    const moments = [];
    disk.afterRename = () => {
      moments.push(tempFolder());
      cpSync(out, moments.at(-1), { recursive: true });
    };
    await write(out, NEW_SITE);
    disk.afterRename = () => {};
    expect(moments.length).toBeGreaterThan(Object.keys(NEW_SITE).length);
    for (const folder of moments) {
      expect(deadLinks(contents(folder))).toEqual([]);
      utimesSync(join(folder, '.wayout-lock'), 0, 0);
      await write(folder, { page: '' });
      expect(readdirSync(folder).sort()).toEqual([RECORD, 'page']);
    }
  },
);

test('whenever Ctrl-C can be heard, the site is the old one or the new one', async () => {
  const out = tempFolder();
  await write(out, OLD_SITE);
  const seen = [];
  let isDone = false;
  const writing = write(out, NEW_SITE).finally(() => (isDone = true));
  while (!isDone) seen.push(await new Promise(setImmediate).then(() => contents(out)));
  await writing;
  for (const site of seen) expect([OLD_SITE, NEW_SITE]).toContainEqual(site);
});

test('builds into one folder take turns', async () => {
  const out = tempFolder();
  await Promise.all([write(out, OLD_SITE), write(out, NEW_SITE)]);
  expect([OLD_SITE, NEW_SITE]).toContainEqual(contents(out));
  expect(hidden(out)).toEqual([RECORD]);
});

test('a build that was suspended until another took over changes nothing more', async () => {
  const out = tempFolder();
  const suspended = async () => {
    rmSync(join(out, '.wayout-lock'), { recursive: true });
    await write(out, NEW_SITE);
    return 'late';
  };
  await expect(write(out, { ...OLD_SITE, late: { hash: hashOf('late'), read: suspended } })).rejects.toThrow(
    /took over/,
  );
  expect(contents(out)).toEqual(NEW_SITE);
});

test.each([true, false])(
  'a name that changes only in its capitals is renamed (the disk ignores them: %s)',
  async (ignoresCase) => {
    const out = tempFolder();
    disk.ignoresCase = ignoresCase;
    await write(out, { 'Keep/index.html': '1', 'Keep/x/Keep.txt': 'map', 'Keep/y/Keep.png': '1' });
    const renamed = { 'keep/index.html': '2', 'keep/x/keep.txt': 'map' };
    await write(out, renamed);
    expect(contents(out)).toEqual(renamed);
    expect((await write(out, renamed)).written).toEqual([]);
  },
);

test('takes over a folder that the first release wrote and was killed in', async () => {
  const out = tempFolder();
  writeFiles(out, {
    [RECORD]: '{"version":1,"files":[\n["levels/custom_Keep/0/Keep.txt","205f971a5b11882d"]\n]}\n',
    'levels/custom_Keep/0/Keep.txt': 'WWWWWWW\nW.....W\nW.P.X.W\nW.....W\nW.....W\nWWWWWWW\n',
    'levels/custom_Keep/.wayout-k3j2h1.tmp': '',
  });
  await write(out, { page: '' });
  expect(readdirSync(out).sort()).toEqual([RECORD, 'page']);
});
