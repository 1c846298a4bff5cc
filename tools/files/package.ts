import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { foldersUpFrom } from './paths.ts';

export const VERSION: string = version;

/** Where the build leaves a hash of the code that it bundled. */
export const FINGERPRINT_FILE = 'dist/fingerprint';

/** Where wayout itself is installed, whether this runs from source or from the bundle. Never write there. */
export function packageRoot(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  return foldersUpFrom(here).find((folder) => existsSync(join(folder, 'schema/tiles.json'))) ?? here;
}
