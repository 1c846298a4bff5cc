// Real installs, outside the checkout. They fetch dependencies as `npm ci` does.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { tempFolder, writeFiles } from '../support/cli.ts';
import { startDev } from '../support/dev.ts';
import { commitAll, git } from '../support/git.ts';
import { packTarball, run } from '../support/package.ts';
import { ROOT } from '../support/paths.ts';

vi.setConfig({ testTimeout: 600_000 });

function awkwardFolder() {
  const folder = join(tempFolder(), 'mes niveaux é');
  mkdirSync(folder);
  return folder;
}

const stamps = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );

/** With an empty cache, so that the site is compiled from where the package lies. */
async function tryEveryCommand(cwd: string, bin: string, packageFolder: string) {
  const before = stamps(packageFolder);
  const env = { WAYOUT_CACHE_DIR: awkwardFolder() };
  const wayout = (...args: string[]) => run(cwd, bin, args, env);
  await wayout('init');
  expect(await wayout('lint')).toContain('no problems');
  await wayout('preview', '--out', 'pictures');
  await wayout('solve', '--require-replay', '--out', 'runs');
  await wayout('build', '--out', '_site');
  const made = [
    'pictures/guardroom.png',
    'runs/guardroom.wizard.replay.json',
    '_site/levels/guardroom/index.html',
    '.gitignore',
  ];
  expect(made.filter((name) => !existsSync(join(cwd, name)))).toEqual([]);
  const { url } = await startDev(cwd, 0, { bin, env });
  expect(await (await fetch(`${url}levels/guardroom/`)).text()).toContain('The Guardroom');
  expect(stamps(packageFolder)).toEqual(before);
}

async function installLocally(source: string) {
  const cwd = awkwardFolder();
  writeFiles(cwd, { 'package.json': '{"type": "module"}' });
  await run(cwd, 'npm', ['install', source]);
  await tryEveryCommand(cwd, join(cwd, 'node_modules/.bin/wayout'), join(cwd, 'node_modules/wayout'));
  return cwd;
}

test('from a tarball, globally', async () => {
  const [prefix, cwd] = [awkwardFolder(), awkwardFolder()];
  await run(cwd, 'npm', ['install', '--global', '--prefix', prefix, await packTarball()]);
  await tryEveryCommand(cwd, join(prefix, 'bin/wayout'), join(prefix, 'lib/node_modules/wayout'));
  expect(readdirSync(join(cwd, 'vendor'))).toEqual([expect.stringMatching(/^wayout-.*\.tgz$/)]);
});

test("from a tarball, locally, with the manual's example of the API and its types", async () => {
  const cwd = await installLocally(await packTarball());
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

test('from a git URL, which builds itself', async () => {
  const clone = awkwardFolder();
  const sources = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of sources)
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(clone, name));
  commitAll(clone);
  const cwd = await installLocally(`git+${pathToFileURL(clone)}`);
  expect(existsSync(join(cwd, 'node_modules/wayout/dist/api.d.mts'))).toBe(true);
});
