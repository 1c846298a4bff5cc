import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { inject } from 'vitest';
import { git } from './git.ts';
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
  NODE_EXTRA_CA_CERTS: inject('extraCertificates'),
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

/** Copies what a clone of this checkout would hold, with the changes that are not yet committed. */
export function copySources(folder: string) {
  const sources = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of sources)
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name));
}

/** Packs this checkout, as it is built now, into an empty folder, and gives the tarball's path. */
export async function packTarball(folder: string) {
  await run(ROOT, 'npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0]);
}
