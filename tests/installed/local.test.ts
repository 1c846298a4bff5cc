// Each test goes on from the install that the one before it left.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { writeFiles } from '../support/cli.ts';
import { packTarball, run } from '../support/package.ts';
import { sizeOfInstall } from '../support/install-size.ts';
import { ROOT } from '../support/paths.ts';
import { followContributor } from './journey.ts';
import { awkwardFolder, installAndTry } from './steps.ts';

const cwd = awkwardFolder();

test('from a tarball', async () => {
  await installAndTry(cwd, await packTarball(awkwardFolder()));
  const { packages, megabytes } = sizeOfInstall(cwd);
  expect(packages).toBeLessThanOrEqual(40);
  expect(megabytes).toBeLessThanOrEqual(70);
  for (const file of ['dist/licences.txt', 'dist/site/licences.txt'])
    expect(readFileSync(join(cwd, 'node_modules/wayout', file), 'utf8')).toContain(
      'Permission is hereby granted',
    );
});

test("the manual's example of the API runs, and its types hold", async () => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/api.md'), 'utf8'))!;
  writeFiles(cwd, {
    'example.js': `${example}\nconsole.log(import.meta.resolve('wayout/schema/manifest.schema.json'));`,
    'typed.ts': `import { parse, prove, simulate } from 'wayout';\nexport const won: boolean = prove('PX').beatable && prove(parse('PX')).beatable;\n// @ts-expect-error\nsimulate('PX', { hero: 'bard' });`,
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
  test('leads from a drawing to a level on the portal', () => followContributor(cwd));
});
