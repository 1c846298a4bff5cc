import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder, wayout } from '../../support/cli.ts';

test.each([
  ['build', 'a.txt/out', 'a.txt is a file, but --out needs a folder.'],
  ['preview', 'a.txt', 'a.txt is a file, but --out needs a folder.'],
  ['import', 'a.txt', 'a.txt is a file, but --out needs a folder.'],
  ['solve', '', '--out needs the name of a folder.'],
  ['diff', '', '--out needs the name of a folder.'],
  ['export', ' ', '--out needs the name of a folder.'],
])('%s refuses --out %j', (command, out, message) => {
  const cwd = tempFolder({ 'a.txt': 'WWWW\nWPXW\nWWWW\n' });
  expect(wayout([command, 'a.txt', '--out', out], { cwd })).toMatchObject({
    status: 2,
    stderr: `error: ${message}\n`,
  });
  expect(readdirSync(cwd)).toEqual(['a.txt']);
});
