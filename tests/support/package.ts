import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { tempFolder } from './cli.ts';
import { ROOT } from './paths.ts';

/** As a user's shell has it: without what `npm test` adds to point npm at this checkout. */
const SHELL_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** What a program prints. It rejects if the program fails. */
export async function run(cwd: string, program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env: { ...SHELL_ENV, ...env } });
  return stdout;
}

/** The path of this checkout's tarball, as it is built now. */
export async function packTarball() {
  const folder = tempFolder();
  await run(ROOT, 'npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0]);
}
