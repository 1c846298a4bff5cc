import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { commitAll } from '../support/git.ts';
import { copySources } from '../support/package.ts';
import { awkwardFolder, installAndTry } from './steps.ts';

test('from a git URL, which builds itself', async () => {
  const [clone, cwd] = [awkwardFolder(), awkwardFolder()];
  copySources(clone);
  commitAll(clone);
  await installAndTry(cwd, `git+${pathToFileURL(clone)}`);
  expect(existsSync(join(cwd, 'node_modules/wayout/dist/api.d.mts'))).toBe(true);
});
