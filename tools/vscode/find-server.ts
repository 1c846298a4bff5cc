// The extension brings no server of its own, so that the editor says just what the project's `wayout lint` says.
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { foldersUpFrom } from '../files/paths.ts';

const INSTALLED_SCRIPT = 'node_modules/wayout/dist/wayout.js';

function findProgram(folders: readonly string[]): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return [
    ...folders.flatMap(foldersUpFrom).map((folder) => join(folder, INSTALLED_SCRIPT)),
    // On Windows, npm puts a batch file on the PATH, which only a shell can run. The package lies beside it.
    ...onPath.flatMap((folder) => [join(folder, INSTALLED_SCRIPT), join(folder, 'wayout')]),
  ].find(existsSync);
}

/** `chosen` is the user's setting, which may be relative to the first of the workspace's folders. */
export function serverCommand(
  folders: readonly string[],
  chosen = '',
): { command: string; args: string[] } | undefined {
  const program = chosen ? resolve(folders.at(0) ?? '', chosen) : findProgram(folders);
  if (!program) return undefined;
  const args = ['lsp', '--stdio'];
  return program.endsWith('.js') ? { command: 'node', args: [program, ...args] } : { command: program, args };
}
