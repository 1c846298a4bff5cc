import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { writeFiles } from '../support/cli.ts';
import { packTarball, run } from '../support/package.ts';
import { ROOT } from '../support/paths.ts';
import { followContributor } from './journey.ts';
import { awkwardFolder, installLocally, SITE_CACHE, tryEveryCommand, tryLocalCommands } from './steps.ts';

vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000 });

let tarball;
beforeAll(async () => void (tarball = await packTarball(awkwardFolder())));

test('from a tarball, globally', async () => {
  const [prefix, cwd] = [awkwardFolder(), awkwardFolder()];
  await run(cwd, 'npm', ['install', '--global', '--prefix', prefix, tarball]);
  await tryEveryCommand(cwd, join(prefix, 'bin/wayout'), join(prefix, 'lib/node_modules/wayout'));
  expect(readdirSync(join(cwd, 'vendor'))).toEqual([expect.stringMatching(/^wayout-.*\.tgz$/)]);
});

// Each test goes on in the folder that the one before it left.
describe('from a tarball, locally', () => {
  let cwd;
  beforeAll(async () => void (cwd = await installLocally(tarball)));

  test('every command works', () => tryLocalCommands(cwd));

  test("the manual's example of the API runs, and its types hold", async () => {
    const [, example] = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/api.md'), 'utf8'))!;
    writeFiles(cwd, {
      'example.js': `${example}\nconsole.log(import.meta.resolve('wayout/schema/manifest.schema.json'));`,
      'typed.ts': `import { prove, simulate } from 'wayout';\nexport const won: boolean = prove('PX').beatable;\n// @ts-expect-error\nsimulate('PX', { hero: 'bard' });`,
    });
    expect(await run(cwd, process.execPath, ['example.js'])).toMatch(
      /'lever', 'exit'[^]*health: 90[^]*manifest\.schema\.json/,
    );
    const tsc = [
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--lib',
      'es2023',
    ];
    expect(await run(cwd, process.execPath, [...tsc, 'typed.ts'])).toBe('');
  });

  describeInBrowser("a contributor's journey", () => {
    test('leads from a drawing to a level on the portal', () => followContributor(cwd, SITE_CACHE));
  });
});
