// Reports about where a file is rather than what it holds, so they show none of its text.
import { basename } from 'node:path';
import { START_OF_FILE } from '../../game/level/source.ts';
import type { Diagnostic } from '../lint/diagnostic.ts';
import { describeFaults, linkFault } from './listed-path.ts';
import type { FileReport } from './pack.ts';
import { displayPath } from '../files/paths.ts';
import { NO_TEXT } from './pack.ts';

export function reportOnPath(path: string, diagnostics: Diagnostic[]): FileReport {
  return { path, file: displayPath(path), ...NO_TEXT, diagnostics };
}

export function reportEscape(path: string): FileReport {
  return reportOnPath(
    path,
    describeFaults([{ fault: linkFault(basename(path)), locate: () => START_OF_FILE }]),
  );
}
