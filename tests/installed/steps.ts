// Real installs, outside the checkout. They fetch dependencies as `npm ci` does.
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, inject } from 'vitest';
import { writeFiles } from '../support/cli.ts';
import { startDev } from '../support/dev.ts';
import { run } from '../support/package.ts';

const installs = mkdtempSync(join(inject('runFolder'), 'installs-'));
// Removing an install takes seconds, so it is done while other files still run.
afterAll(() => rmSync(installs, { recursive: true, force: true }));

/** It lasts until the file's last test has ended. */
export const awkwardFolder = () => mkdtempSync(join(installs, 'mes niveaux é '));

const stamps = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );

export async function tryEveryCommand(cwd: string, bin: string, packageFolder: string) {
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

export async function installAndTry(folder: string, source: string) {
  writeFiles(folder, { 'package.json': '{"type": "module"}' });
  await run(folder, 'npm', ['install', source]);
  await tryEveryCommand(
    folder,
    join(folder, 'node_modules/.bin/wayout'),
    join(folder, 'node_modules/wayout'),
  );
}
