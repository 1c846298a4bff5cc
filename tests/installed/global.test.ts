import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packTarball, run } from '../support/package.ts';
import { awkwardFolder, tryEveryCommand } from './steps.ts';

test('from a tarball, globally', async () => {
  const [prefix, cwd] = [awkwardFolder(), awkwardFolder()];
  await run(cwd, 'npm', ['install', '--global', '--prefix', prefix, await packTarball(awkwardFolder())]);
  await tryEveryCommand(cwd, join(prefix, 'bin/wayout'), join(prefix, 'lib/node_modules/wayout'));
  expect(readdirSync(join(cwd, 'vendor'))).toEqual([expect.stringMatching(/^wayout-.*\.tgz$/)]);
});
