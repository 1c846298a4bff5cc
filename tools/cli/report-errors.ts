import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import { fail, printError } from './output.ts';
import { formatBrief } from './reporters/brief.ts';

/** For a command that goes on with a map in spite of its errors: names them, and makes the exit code 1. */
export function reportErrors(file: string, diagnostics: readonly Diagnostic[]): void {
  for (const error of diagnostics.filter(isError)) {
    printError(formatBrief(file, error));
    fail(1);
  }
}
