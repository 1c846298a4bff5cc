import { statSync } from 'node:fs';
import { globSync } from 'tinyglobby';

/** What lies in a project's node_modules. */
export function sizeOfInstall(project: string) {
  const files = globSync('node_modules/**', {
    cwd: project,
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
  });
  return {
    packages: files.filter((path) => /node_modules\/(@[^/]+\/)?[^/]+\/package\.json$/.test(path)).length,
    megabytes: files.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6,
  };
}
