import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';
import { CLI } from '../../support/paths.ts';
import { EXIT_ON_INTERRUPT } from '../../support/systems.ts';

const CLEAN = 'WWWWW\nWP.XW\nWWWWW\n';

test('lint --watch lints again when a map or the config changes, in any of its packs', async () => {
  const cwd = tempFolder({ 'one/a.txt': CLEAN, 'two/b.txt': CLEAN });
  const child = spawn(process.execPath, [CLI, 'lint', 'one', 'two', '--watch', '--format', 'json'], { cwd });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value).summary;

  expect(await next()).toMatchObject({ maps: 2, errors: 0 });
  writeFiles(cwd, { 'two/b.txt': CLEAN.replace('.', '?') + '\n' });
  expect(await next()).toMatchObject({ maps: 2, errors: 1 });
  writeFiles(cwd, { 'wayout.config.json': '{ "rules": { "unknown-tile": "warning" } }' });
  while ((await next()).warnings === 0);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual(EXIT_ON_INTERRUPT);
});

test('lint --watch ends at once when there is nothing to watch', () => {
  const { status, stderr } = wayout(['lint', '--watch', 'gone'], { cwd: tempFolder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining('gone')]);
});
