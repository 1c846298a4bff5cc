// Runs Astro in a temporary project, so that nothing is written inside the package, wherever it is installed.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { withScratchFolder } from '../files/scratch.ts';

/** What the site is compiled from. */
export interface Sources {
  /** By path within the package. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The folder of each dependency, by name. */
  readonly packages: ReadonlyMap<string, string>;
}

/** Finds a dependency as Node would, whether it is hoisted, nested or linked. */
export function dependencyFolder(packageRoot: string, name: string): string {
  const searched = createRequire(join(packageRoot, 'package.json')).resolve.paths(name) ?? [];
  const folder = searched.map((modules) => join(modules, name)).find((path) => existsSync(path));
  if (!folder) throw new Error(`The package ${name} is missing. Install wayout again.`);
  return realpathSync(folder);
}

/** Its path differs between Astro's majors. */
function astroProgram(folder: string): string {
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: { astro: string };
  };
  return join(folder, bin.astro);
}

async function layOutProject(root: string, { files, packages }: Sources): Promise<void> {
  const place = async (path: string): Promise<string> => {
    await mkdir(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  for (const [path, content] of files) await writeFile(await place(path), content);
  for (const [name, folder] of packages)
    await symlink(folder, await place(`node_modules/${name}`), 'junction');
}

/** Lets `read` see the folder of compiled files before it is removed. Another process does the work, so ours can go on. */
export async function runAstro<T>(sources: Sources, read: (compiled: string) => T): Promise<T> {
  return withScratchFolder('site', async (root, signal) => {
    await layOutProject(root, sources);
    const astro = astroProgram(sources.packages.get('astro')!);
    await promisify(execFile)(process.execPath, [astro, 'build', '--config', 'site/astro.config.ts'], {
      cwd: root,
      env: { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' },
      signal,
      killSignal: 'SIGKILL',
    });
    return read(join(root, 'compiled'));
  });
}
