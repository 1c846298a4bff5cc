import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

interface GitResult {
  readonly ok: boolean;
  readonly output: Buffer;
  /** What git, or the attempt to start it, said was wrong. */
  readonly complaint: string;
}

/**
 * Git tells its hooks where the repository is in a way that holds only in the hook's own folder, so the repository
 * is found from the folder asked about. Only a work tree that is named outright is kept.
 */
function environment(): NodeJS.ProcessEnv {
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const isNamed = GIT_DIR && GIT_WORK_TREE;
  return {
    ...process.env,
    GIT_DIR: isNamed ? resolve(GIT_DIR) : undefined,
    GIT_WORK_TREE: isNamed ? resolve(GIT_WORK_TREE) : undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OPTIONAL_LOCKS: '0',
  };
}

export function runGit(cwd: string, args: readonly string[], input?: string): GitResult {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    input,
    env: environment(),
    maxBuffer: Infinity,
  });
  if (error) return { ok: false, output: Buffer.of(), complaint: `it could not be run (${error.message})` };
  const complaint = String(stderr)
    .replace(/^fatal: /, '')
    .replace(/\s+/g, ' ')
    .trim();
  return { ok: status === 0, output: stdout, complaint };
}

/** What git prints, or nothing if it is missing or fails. */
export function askGit(cwd: string, ...args: string[]): string {
  const { ok, output } = runGit(cwd, args);
  return ok ? String(output).trim() : '';
}
