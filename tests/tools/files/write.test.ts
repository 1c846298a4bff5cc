import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { rewriteFile, writeAtomic } from '../../../tools/files/write.ts';
import { tempFolder } from '../../support/cli.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof import('node:fs')>();
  return { ...real, mkdirSync: vi.fn(real.mkdirSync) };
});

test('a rewrite keeps the mode and the link, but other output never goes through a link', () => {
  const folder = tempFolder({ 'real.txt': 'old' });
  const [real, link] = ['real.txt', 'link.txt'].map((name) => join(folder, name));
  chmodSync(real, 0o640);
  symlinkSync('real.txt', link);
  rewriteFile(link, 'new');
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(
    ['new', 0o640, true],
  );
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
    'b could not be written: not a directory',
  );
  expect(readdirSync(folder)).toEqual(['taken']);
});
