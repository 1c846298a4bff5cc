// Each test goes on from the install that the one before it left.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { writeFiles } from '../support/cli.ts';
import { commitAll } from '../support/git.ts';
import { copySources, packTarball, run } from '../support/package.ts';
import { sizeOfInstall } from '../support/install-size.ts';
import { ROOT } from '../support/paths.ts';
import { followContributor } from './journey.ts';
import { awkwardFolder, tryEveryCommand } from './steps.ts';

const [fromGit, cwd] = [awkwardFolder(), awkwardFolder()];

async function installAndTry(folder: string, source: string) {
  writeFiles(folder, { 'package.json': '{"type": "module"}' });
  await run(folder, 'npm', ['install', source]);
  await tryEveryCommand(
    folder,
    join(folder, 'node_modules/.bin/wayout'),
    join(folder, 'node_modules/wayout'),
  );
}

test('from a git URL, which builds itself', async () => {
  const clone = awkwardFolder();
  copySources(clone);
  commitAll(clone);
  await installAndTry(fromGit, `git+${pathToFileURL(clone)}`);
  expect(existsSync(join(fromGit, 'node_modules/wayout/dist/api.d.mts'))).toBe(true);
});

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
