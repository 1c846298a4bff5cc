import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { commitAll, git } from '../support/git.ts';
import { ROOT } from '../support/paths.ts';
import { awkwardFolder, installLocally, tryLocalCommands } from './steps.ts';

vi.setConfig({ testTimeout: 600_000 });

test('from a git URL, which builds itself', async () => {
  const clone = awkwardFolder();
  const sources = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of sources)
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(clone, name));
  commitAll(clone);
  const cwd = await installLocally(`git+${pathToFileURL(clone)}`);
  await tryLocalCommands(cwd);
  expect(existsSync(join(cwd, 'node_modules/wayout/dist/api.d.mts'))).toBe(true);
});
