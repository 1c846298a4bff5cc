import { execFileSync } from 'node:child_process';

/** Git for Windows knows this name too, and refuses Node's `devNull`. */
export const NO_CONFIG = '/dev/null';

const SETTINGS = [
  '-c',
  'user.name=Test',
  '-c',
  'user.email=test@example.org',
  '-c',
  'init.defaultBranch=main',
];

/** Untouched by the settings of whoever runs the tests. */
export function git(cwd: string, ...args: string[]) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: NO_CONFIG, GIT_CONFIG_SYSTEM: NO_CONFIG };
  return execFileSync('git', [...SETTINGS, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Commits all that is in a folder, making it a repository if it is none, and gives the commit. */
export function commitAll(cwd: string) {
  git(cwd, 'init');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--message', 'Test');
  return git(cwd, 'rev-parse', 'HEAD');
}
