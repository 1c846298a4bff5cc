import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { rewriteFile, writeAtomic } from '../../../tools/files/write.ts';
import { tempFolder } from '../../support/cli.ts';
import { isWindows } from '../../support/systems.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof import('node:fs')>();
  return { ...real, mkdirSync: vi.fn(real.mkdirSync), renameSync: vi.fn(real.renameSync) };
});

test('a rewrite keeps the mode and the link, but other output never goes through a link', () => {
  const folder = tempFolder({ 'real.txt': 'old' });
  const [real, link] = ['real.txt', 'link.txt'].map((name) => join(folder, name));
  chmodSync(real, 0o640);
  // Windows keeps only whether a file may be written.
  const { mode } = statSync(real);
  symlinkSync('real.txt', link);
  rewriteFile(link, 'new');
  expect([readFileSync(real, 'utf8'), statSync(real).mode, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    mode,
    true,
  ]);
  writeAtomic(link, 'output');
  expect([real, link].map((path) => readFileSync(path, 'utf8'))).toEqual(['new', 'output']);
});

test('a write removes the drafts of killed processes, and leaves one that is being written', () => {
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const [live, old] = ['live', 'old'].map((name) => `.wayout-${process.pid}-${name}.tmp`);
  const names = [live, old, `.wayout-${ended}-x.tmp`, '.wayout-k3j9x.tmp', 'mine.tmp'];
  const folder = tempFolder(Object.fromEntries(names.map((name) => [name, ''])));
  utimesSync(join(folder, old), 0, 0);
  writeAtomic(join(folder, 'a.png'), '');
  expect(readdirSync(folder).sort()).toEqual([live, 'a.png', 'mine.tmp']);
});

test.each([
  ['EROFS', 'read-only file system'],
  ['ENOSPC', 'no space left on device'],
])('a folder that cannot be made for %s says so', (code, reason) => {
  const folder = tempFolder();
  vi.mocked(mkdirSync).mockImplementationOnce((_, options) => {
    // As Node does.
    throw Object.assign(new Error(), { code: options ? 'ENOENT' : code });
  });
  expect(() => writeAtomic(join(folder, 'out/levels/a.png'), '')).toThrow(`out could not be made: ${reason}`);
});

test('a write that fails leaves no draft, and names the file', () => {
  const folder = tempFolder({ 'taken/a.txt': '' });
  expect(() => writeAtomic(join(folder, 'taken'), '')).toThrow('taken could not be written');
  expect(() => writeAtomic(join(folder, 'taken/a.txt/b'), '')).toThrow(
    `b could not be written: ${isWindows ? 'no such file' : 'not a directory'}`,
  );
  expect(readdirSync(folder)).toEqual(['taken']);
});

describe('a rename that is refused', () => {
  /** Writes over a file on a system that refuses so many renames, and gives what came of it. */
  function writeOn(platform: string, code: string, refusals: number) {
    const folder = tempFolder({ 'a.txt': 'old' });
    const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    onTestFinished(() => vi.mocked(renameSync).mockReset());
    for (let count = 0; count < refusals; count++) {
      vi.mocked(renameSync).mockImplementationOnce(() => {
        throw Object.assign(new Error(), { code });
      });
    }
    let message;
    try {
      writeAtomic(join(folder, 'a.txt'), 'new');
    } catch (error) {
      message = error.message.split('a.txt ')[1];
    }
    const waited = wait.mock.calls.reduce((sum, [, , , ms]) => sum + ms, 0);
    for (const spy of [system, wait]) spy.mockRestore();
    expect(readdirSync(folder)).toEqual(['a.txt']);
    return { text: readFileSync(join(folder, 'a.txt'), 'utf8'), waited, message };
  }

  test.each(['EPERM', 'EACCES', 'EBUSY'])('for a moment with %s is tried again on Windows', (code) => {
    expect(writeOn('win32', code, 3)).toEqual({ text: 'new', waited: 70 });
  });

  test.each([
    ['win32', 'EBUSY', 2550, 'resource busy or locked'],
    ['win32', 'ENOSPC', 0, 'no space left on device'],
    ['linux', 'EACCES', 0, 'permission denied'],
  ])('for good on %s with %s is given up after %i ms', (platform, code, waited, reason) => {
    expect(writeOn(platform, code, 100)).toEqual({
      text: 'old',
      waited,
      message: `could not be written: ${reason}`,
    });
  });
});
