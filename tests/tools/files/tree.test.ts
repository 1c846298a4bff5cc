import { realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeError } from '../../../tools/files/errors.ts';
import { memoryTree } from '../../../tools/files/memory.ts';
import { sortedByName } from '../../../tools/files/paths.ts';
import { disk, readText, type FileTree } from '../../../tools/files/tree.ts';
import { tempFolder } from '../../support/cli.ts';

function outcome(action: () => unknown) {
  try {
    return action();
  } catch (error) {
    return describeError(error);
  }
}

const listing = (tree: FileTree, folder: string) => sortedByName(tree.list(folder), ({ name }) => name);

test('files in memory answer as those on disk do', () => {
  const files = { 'a.txt': 'é', 'sub/b.txt': 'b' };
  const links = { 'to-a': 'a.txt', 'to-sub': 'sub', 'sub/up': '../to-a', gone: 'nothing', loop: 'loop' };
  const root = realpathSync(tempFolder(files));
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const memory = memoryTree(
    Object.fromEntries([
      ...Object.entries(files).map(([name, text]) => [join(root, name), text]),
      ...Object.entries(links).map(([name, link]) => [join(root, name), { link }]),
    ]),
  );
  const answers = (tree: FileTree) => [
    ...['.', 'to-sub', 'absent'].map((name) => outcome(() => listing(tree, join(root, name)))),
    ...[...Object.keys({ ...files, ...links }), 'to-sub/up', 'absent'].flatMap((name) => [
      tree.stat(join(root, name))?.kind,
      outcome(() => tree.realPath(join(root, name))),
      outcome(() => readText(tree, join(root, name))),
    ]),
  ];
  expect(answers(memory)).toEqual(answers(disk));
});

test('unsaved text lies over the disk', () => {
  const root = tempFolder({ 'a.txt': 'saved', 'b.txt': 'saved' });
  const tree = memoryTree({ [join(root, 'a.txt')]: 'typed', [join(root, 'new/c.txt')]: 'new' }, disk);
  const texts = ['a.txt', 'b.txt', 'new/c.txt'].map((name) => readText(tree, join(root, name))?.text);
  expect(texts).toEqual(['typed', 'saved', 'new']);
  expect(listing(tree, root).map(({ name }) => name)).toEqual(['a.txt', 'b.txt', 'new']);
  expect(tree.realPath(join(root, 'new/c.txt'))).toBe(join(realpathSync(root), 'new/c.txt'));
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is given as the cause', () => {
  const root = tempFolder();
  writeFileSync(Buffer.from(join(root, 'café.txt'), 'latin1'), '');
  expect(outcome(() => readText(disk, join(root, disk.list(root)[0].name)))).toContain('not UTF-8');
});

test('numbers in names sort by their value, and all else by its code', () => {
  const names = [
    '2',
    '10',
    'Z',
    'a1b2',
    'a1b10',
    'a02',
    'a2',
    'a10',
    `a${'9'.repeat(30)}`,
    'ab',
    'z',
    'e\u0301',
  ];
  expect(sortedByName(names.toReversed(), (name) => name)).toEqual(names);
});
