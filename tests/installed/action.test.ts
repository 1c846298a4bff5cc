// Runs the shell steps of action.yml as a runner would, on a repository that has nothing of Node's.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { tempFolder, writeFiles } from '../support/cli.ts';
import { commitAll, git } from '../support/git.ts';
import { copySources, run } from '../support/package.ts';
import { ROOT } from '../support/paths.ts';
import { awkwardFolder } from './steps.ts';

const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
const [install, ...steps] = action.runs.steps.filter((step) => step.run);
const GITHUB_ACTION_PATH = awkwardFolder();

const GOOD = 'WWWWWWW\nWP.LGXW\nWWWWWWW\n';
const BROKEN = 'WWWWWWW\nWPG.LXW\nWWWWWWW\n';

const runScript = (cwd: string, script: string, env: NodeJS.ProcessEnv = {}) =>
  run(cwd, 'bash', ['-e', '-o', 'pipefail', '-c', script], { GITHUB_ACTION_PATH, ...env });

beforeAll(async () => {
  copySources(GITHUB_ACTION_PATH);
  await runScript(GITHUB_ACTION_PATH, install.run);
}, 1_200_000);

/** Commits one map and then another, and runs every step on a checkout of depth 1, whether the others pass or not. */
async function check(before: string, after: string, files: object, inputs: Record<string, string> = {}) {
  const [origin, cwd, RUNNER_TEMP] = [
    tempFolder({ 'requirements.txt': 'pygame\n', ...files }),
    tempFolder(),
    tempFolder(),
  ];
  for (const map of [before, after]) {
    writeFiles(origin, { 'my assets/levels/a.txt': map });
    commitAll(origin);
  }
  git(cwd, 'clone', '--depth=1', pathToFileURL(origin).href, '.');
  const [GITHUB_STEP_SUMMARY, GITHUB_OUTPUT] = ['summary', 'output'].map((name) => join(RUNNER_TEMP, name));
  const results = [];
  for (const step of steps) {
    expect(step.run, 'an expression in a script could be a command').not.toContain('${{');
    const given = Object.entries(step.env).map(([key, value]) => {
      const [, name] = /inputs\.([\w-]+)/.exec(value)!;
      return [key, inputs[name] ?? action.inputs[name].default];
    });
    const env = { RUNNER_TEMP, GITHUB_STEP_SUMMARY, GITHUB_OUTPUT, ...Object.fromEntries(given) };
    results.push(await runScript(cwd, step.run, env).catch((error) => `failed: ${error.stdout}`));
  }
  const read = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  const thumbnails = read(GITHUB_OUTPUT).trim().replace('folder=', '');
  return { cwd, results, thumbnails, summary: read(GITHUB_STEP_SUMMARY) };
}

test("takes the config's pack, and leaves the repository as it was", async () => {
  const config = { 'wayout.config.json': '{"pack": "my assets/levels"}' };
  const { cwd, results, summary, thumbnails } = await check(BROKEN, GOOD, config);
  expect(results.filter((result) => result.startsWith('failed'))).toEqual([]);
  expect(summary).toContain('now beatable');
  expect([readdirSync(thumbnails), git(cwd, 'status', '--porcelain')]).toEqual([['custom_a.png'], '']);
});

test('fails a broken level, and still describes and draws it', async () => {
  const inputs = { pack: 'my assets/levels', thumbnails: 'small pictures' };
  const { cwd, results, summary } = await check(GOOD, BROKEN, {}, inputs);
  expect(results[0]).toMatch(/^failed: [^]*::error file=my assets\/levels\/a\.txt/);
  expect(summary).toContain('no longer beatable');
  expect(readdirSync(join(cwd, 'small pictures'))).toEqual(['custom_a.png']);
});
