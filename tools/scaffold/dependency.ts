// wayout is not on the npm registry, so a new repository depends on a git URL or on a tarball that it holds.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quoted } from '../../game/level/words.ts';
import { UserError } from '../files/errors.ts';
import { packageRoot } from '../files/package.ts';

interface Dependency {
  /** As `package.json` names it. */
  readonly spec: string;
  /** Files that the repository must hold for that to work on any machine. */
  readonly files: Record<string, string | Uint8Array>;
}

const REMOTE = /^(git\+\w+:\/\/|git:\/\/|https?:\/\/|github:|gitlab:|bitbucket:|git@)\S/;

function vendored(tarball: string): Dependency {
  const name = `vendor/${basename(tarball).replace(/[^\w.-]/g, '_')}`;
  return { spec: `file:${name}`, files: { [name]: readFileSync(tarball) } };
}

/** From version 12, npm refuses a git or web address unless the project allows it. */
function remote(spec: string): Dependency {
  const setting = /^https?:/.test(spec) ? 'allow-remote' : 'allow-git';
  return {
    spec,
    files: { '.npmrc': `# Lets npm fetch wayout from its address in package.json.\n${setting}=root\n` },
  };
}

function packed(folder: string): Dependency {
  const scratch = mkdtempSync(join(tmpdir(), 'wayout-init-'));
  try {
    // On Windows npm is a script that needs a shell, so no path is put on its command line.
    const { status, stderr, error } = spawnSync('npm pack --ignore-scripts --silent', {
      cwd: folder,
      env: { ...process.env, npm_config_pack_destination: scratch },
      shell: true,
      encoding: 'utf8',
    });
    if (status === 0) return vendored(join(scratch, readdirSync(scratch)[0]));
    throw new UserError(
      `npm could not pack wayout, so give --from a git URL or a tarball. ${error?.message ?? stderr}`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** With no source given, it is this very copy of wayout. */
export function dependencyFrom(source?: string): Dependency {
  if (source === undefined) return packed(packageRoot());
  // npm takes a web address for a tarball unless it is told that it is a repository.
  if (/^https?:\/\/.*\.git(#.*)?$/.test(source)) return remote(`git+${source}`);
  if (REMOTE.test(source)) return remote(source);
  const path = source.startsWith('file://') ? fileURLToPath(source) : resolve(source.replace(/^file:/, ''));
  if (/\.(tgz|tar\.gz)$/i.test(path) && statSync(path).isFile()) return vendored(path);
  throw new UserError(
    `--from takes a git URL or a tarball made by "npm pack", not ${quoted(source)}. wayout is not on the npm registry.`,
  );
}
