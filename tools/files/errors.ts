import { getSystemErrorMap } from 'node:util';
import { displayPath } from './paths.ts';

/** A failure whose message is all that the user needs. Exit code 1 means problems found, 2 wrong usage or a bad path. */
export class UserError extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Node puts U+FFFD for the bytes of a name that are not UTF-8, and then finds no file of that name. */
const NOT_UTF8 = '\ufffd';

/** The cause of anything thrown, in the system's own words where it has some. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && path?.includes(NOT_UTF8))
    return 'a name in this path is not UTF-8, so it cannot be opened. Rename it.';
  return [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1] ?? error.message;
}

/** One line about anything thrown. `path` is the file that was being worked on. */
export function describeError(error: unknown, path?: string): string {
  if (error instanceof UserError) return error.message;
  const culprit = (error as NodeJS.ErrnoException | undefined)?.path ?? path;
  return culprit ? `${displayPath(culprit)}: ${reasonOf(error)}` : reasonOf(error);
}

/** An error as Node's own file functions throw it. */
export function systemError(code: 'ENOENT' | 'ELOOP', path: string): NodeJS.ErrnoException {
  return Object.assign(new Error(`${code}: ${path}`), { code, path });
}
