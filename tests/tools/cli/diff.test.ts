import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { closeUpOf, drawDiff } from '../../../tools/diff/pictures.ts';
import { decodeLevel } from '../../../tools/edit/share-link.ts';
import { reviewPaths, reviewSince } from '../../../tools/diff/review.ts';
import { disk } from '../../../tools/files/tree.ts';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';
import { commitAll, git, NO_CONFIG } from '../../support/git.ts';
import { FIXTURES } from '../../support/paths.ts';

const MISTAKES = join(FIXTURES, 'mistakes');
const [GOOD, BROKEN, OTHER] = ['control', 'gate_moved_up', 'lever_across_corner'].map((name) =>
  readFileSync(join(MISTAKES, `${name}.txt`), 'utf8'),
);

function since(cwd: string, ref: string, ...args: string[]) {
  const { status, stdout } = wayout(['diff', '--since', ref, '--format', 'json', ...args], { cwd });
  const { levels, reordered } = JSON.parse(stdout);
  return { status, reordered, levels, statuses: levels.map((level) => `${level.status} ${level.file}`) };
}

test('moving a gate up is reported as rewiring that makes the level unbeatable, with a picture', async () => {
  const out = tempFolder();
  const { status, stdout } = wayout(['diff', 'control.txt', 'gate_moved_up.txt', '--out', out], {
    cwd: MISTAKES,
  });
  expect(stdout).toContain('the lever at 6:3 now opens the gate at 2:11; it opened the one at 3:6');
  expect([status, stdout.includes('no longer beatable')]).toEqual([1, true]);
  const { width, height } = await sharp(join(out, 'custom_gate_moved_up.png')).metadata();
  expect(width / height).toBeGreaterThan((2 * 16) / 8);
});

test('two maps of any width fit into one picture', async () => {
  const cwd = tempFolder({ 'a.txt': 'W'.repeat(1024), 'b.txt': 'WPXW' });
  const { levels } = await reviewPaths(join(cwd, 'a.txt'), join(cwd, 'b.txt'));
  const { width } = await sharp(await drawDiff(levels[0])).metadata();
  expect(width).toBeGreaterThan(2048);
  expect(width).toBeLessThanOrEqual(8192);
});

test('a small change to a large map is shown close up', async () => {
  const map = `${'W'.repeat(300)}\n`.repeat(300);
  const cwd = tempFolder({ 'a.txt': map, 'b.txt': `${map.slice(0, 301 * 100)}.${map.slice(301 * 100 + 1)}` });
  const { levels } = await reviewPaths(join(cwd, 'a.txt'), join(cwd, 'b.txt'));
  expect(closeUpOf(levels[0])).toEqual({ x: 0, y: 88, width: 13, height: 25 });
  expect((await sharp(await drawDiff(levels[0])).metadata()).height).toBeLessThan(500);
});

test('a map is read once, so its text and its cells cannot disagree', async () => {
  const cwd = tempFolder({ 'old/a.txt': GOOD, 'new/a.txt': OTHER });
  const { read } = disk;
  const paths: string[] = [];
  disk.read = (path) => (paths.push(path), read(path));
  const { levels } = await reviewPaths(join(cwd, 'old'), join(cwd, 'new')).finally(() => (disk.read = read));
  expect(levels).toMatchObject([{ status: 'changed' }]);
  expect(paths.sort()).toEqual([join(cwd, 'new/a.txt'), join(cwd, 'old/a.txt')]);
});

test('a manifest that breaks does not seem to rename its levels', async () => {
  const manifest = '{"levels": [{"id": "a", "file": "a.txt"}]}';
  const cwd = tempFolder({
    'old/a.txt': GOOD,
    'old/manifest.json': manifest,
    'new/a.txt': GOOD,
    'new/manifest.json': '{',
  });
  expect(await reviewPaths(join(cwd, 'old'), join(cwd, 'new'))).toMatchObject({ levels: [], unchanged: 1 });
});

test('the Markdown has the words, the grid and a link that holds the level, and keeps a title as text', () => {
  const title = '<img src=x> [a](https://example.org) _b_ c_d `@you` | ##[error]';
  const cwd = tempFolder({ 'old/a.txt': BROKEN, 'new/a.txt': GOOD, 'new/a.json': JSON.stringify({ title }) });
  const env = { GITHUB_REPOSITORY: 'Someone/levels' };
  const { status, stdout } = wayout(['diff', 'old', 'new', '--format', 'markdown'], { cwd, env });
  const [, fragment] = /\[Play it\]\(https:\/\/someone\.github\.io\/levels\/play\/#(.+?)\)/.exec(stdout)!;
  expect(decodeLevel(fragment)).toMatchObject({ text: GOOD, details: { title } });
  expect(stdout).toMatch(/- now beatable\n[^]*```diff\n[^]*\+ +2 W\.{4}W\.{4}W\.{4}W\n/);
  expect(stdout).not.toMatch(/<img|\[a\]|_b_|`@|##\[/);
  expect(stdout).toContain(' c_d ');
  expect(status).toBe(0);
});

describe('--since', () => {
  test('finds what was added, removed, renamed and reformatted, committed or not, and leaves git as it was', () => {
    const cwd = tempFolder({
      'é x/a.txt': GOOD,
      'é x/b.txt': OTHER,
      'é x/c.txt': 'WWWWW\nWP.XW\nW...W\nWWWWW',
    });
    const base = commitAll(cwd);
    renameSync(join(cwd, 'é x/b.txt'), join(cwd, 'é x/moved.txt'));
    commitAll(cwd);
    rmSync(join(cwd, 'é x/c.txt'));
    writeFiles(cwd, { 'é x/a.txt': GOOD.replaceAll('\n', '\r\n'), 'é x/new.txt': GOOD });
    const before = git(cwd, 'status', '--porcelain');
    const { status, statuses, levels } = since(cwd, base, 'é x', '--out', tempFolder());
    expect(statuses).toEqual([
      'reformatted é x/a.txt',
      'renamed é x/moved.txt',
      'added é x/new.txt',
      'removed é x/c.txt',
    ]);
    expect(levels.map(({ picture }) => picture !== null)).toEqual([false, true, true, true]);
    expect([status, git(cwd, 'status', '--porcelain')]).toEqual([0, before]);
  });

  test("is not misled by what git tells a linked worktree's hook", () => {
    const [main, linked] = [tempFolder({ 'levels/a.txt': GOOD, 'other/b.txt': OTHER }), tempFolder()];
    commitAll(main);
    git(main, 'worktree', 'add', linked);
    const GIT_DIR = git(linked, 'rev-parse', '--absolute-git-dir');
    const env = { GIT_DIR, GIT_INDEX_FILE: join(GIT_DIR, 'index') };
    const { stdout } = wayout(['diff', '--since', 'HEAD'], { cwd: linked, env });
    expect(stdout).toBe('No level changed.\n');
  });

  test("passes on git's own reason for refusing a repository", () => {
    const cwd = tempFolder({ 'levels/a.txt': GOOD });
    commitAll(cwd);
    const env = {
      GIT_TEST_ASSUME_DIFFERENT_OWNER: '1',
      GIT_CONFIG_GLOBAL: NO_CONFIG,
      GIT_CONFIG_SYSTEM: NO_CONFIG,
    };
    const { status, stderr } = wayout(['diff', '--since', 'HEAD'], { cwd, env });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/dubious ownership.*safe\.directory/)]);
  });

  test('sees no change in a clone whose line ends git has converted', () => {
    const [origin, cwd] = [tempFolder({ 'levels/a.txt': GOOD }), tempFolder()];
    commitAll(origin);
    git(cwd, 'clone', '--config', 'core.autocrlf=true', origin, '.');
    expect(since(cwd, 'HEAD').statuses).toEqual([]);
  });

  test("tells of a change to the pack's title, its config or a replay", () => {
    const filesWith = (word: string) => ({
      'levels/manifest.json': JSON.stringify({ title: word, levels: [{ id: 'a', file: 'a.txt' }] }),
      'levels/a.replay.json': word,
      'wayout.config.json': JSON.stringify({ site: { title: word } }),
    });
    const cwd = tempFolder({ ...filesWith('Old'), 'levels/a.txt': GOOD });
    commitAll(cwd);
    writeFiles(cwd, filesWith('New'));
    for (const format of ['pretty', 'markdown', 'json']) {
      const { stdout } = wayout(['diff', '--since', 'HEAD', '--format', format], { cwd });
      const told = stdout.replaceAll('\\', '').replaceAll('&quot;', '"');
      expect(told).toMatch(/[ "]title "New" in place of "Old"/);
      expect(told).toContain('config.site.title "New" in place of "Old"');
      expect(told).toMatch(/author.+s replay changed/);
    }
  });

  test('does not fail the change that repairs a map and a manifest', () => {
    const cwd = tempFolder({ 'levels/a.txt': BROKEN, 'levels/manifest.json': '{"levels": [' });
    commitAll(cwd);
    writeFiles(cwd, {
      'levels/a.txt': GOOD,
      'levels/manifest.json': '{"levels": [{"id": "a", "file": "a.txt"}]}',
    });
    expect(since(cwd, 'HEAD')).toMatchObject({
      status: 0,
      levels: [{ status: 'changed', before: { beatable: false }, after: { beatable: true } }],
    });
  });

  test('takes a map or a whole pack that was deleted, but not one that never was', async () => {
    const cwd = tempFolder({ 'levels/a.txt': GOOD, 'levels/custom/b.txt': OTHER });
    commitAll(cwd);
    rmSync(join(cwd, 'levels'), { recursive: true });
    const removedFrom = async (path: string) => {
      const { levels } = await reviewSince('HEAD', join(cwd, path));
      return levels.map(({ status, subject }) => `${status} ${subject.name}`);
    };
    expect(await removedFrom('levels')).toEqual(['removed a.txt', 'removed custom/b.txt']);
    expect(await removedFrom('levels/a.txt')).toEqual(['removed a.txt']);
    await expect(removedFrom('level')).rejects.toThrow('neither here nor');
  });

  test('takes a pack that is new, and leaves out what the other branch did meanwhile, or says that it cannot', () => {
    const cwd = tempFolder({ 'README.md': '' });
    const base = commitAll(cwd);
    writeFiles(cwd, { 'levels/theirs.txt': OTHER });
    commitAll(cwd);
    git(cwd, 'switch', '--create', 'mine', base);
    writeFiles(cwd, { 'levels/mine.txt': GOOD });
    expect(since(cwd, 'main').statuses).toEqual(['added levels/mine.txt']);

    commitAll(cwd);
    const shallow = tempFolder();
    git(shallow, 'clone', '--depth=1', '--no-single-branch', pathToFileURL(cwd).href, '.');
    expect(wayout(['diff', '--since', 'origin/main'], { cwd: shallow }).stderr).toContain('--unshallow');
  });

  test('reads the old maps with the old tiles, and notices a new order', () => {
    const tiles = (solid: boolean) =>
      JSON.stringify({ tiles: [{ glyph: '%', role: 'prop', sprite: 'crate', solid }] });
    const manifest = (...names: string[]) =>
      JSON.stringify({ levels: names.map((id) => ({ id, file: `${id}.txt` })) });
    const cwd = tempFolder({
      'wayout.config.json': '{"tiles": "art/tiles.json"}',
      'art/tiles.json': tiles(false),
      'levels/a.txt': 'WWWWW\nWP%XW\nWWWWW',
      'levels/b.txt': GOOD,
      'levels/manifest.json': manifest('a', 'b'),
    });
    commitAll(cwd);
    writeFiles(cwd, { 'art/tiles.json': tiles(true), 'levels/manifest.json': manifest('b', 'a') });
    expect(since(cwd, 'HEAD')).toMatchObject({
      status: 1,
      reordered: true,
      levels: [{ id: 'a', before: { beatable: true } }],
    });
  });

  test.each(['nowhere', '--output=stolen'])('says that %s is no commit', (ref) => {
    const cwd = tempFolder({ 'levels/a.txt': GOOD });
    commitAll(cwd);
    expect(wayout(['diff', `--since=${ref}`], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no commit'),
    });
  });
});

test.each([[[]], [['control.txt']], [['control.txt', '.']], [['control.txt', 'gone.txt']]])(
  '%j is wrong usage',
  (args) => {
    expect(wayout(['diff', ...args], { cwd: MISTAKES })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*\n$/),
    });
  },
);
