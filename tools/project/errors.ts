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

/** One line about anything thrown. `path` is the file that was being worked on. */
export function describeError(error: unknown, path?: string): string {
  if (error instanceof UserError) return error.message;
  if (!(error instanceof Error)) return String(error);
  const { errno = 0, path: culprit = path } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? error.message;
  return culprit ? `${displayPath(culprit)}: ${reason}` : reason;
}
