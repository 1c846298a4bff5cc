import type { Cell } from '../../game/level/level.ts';
import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import type { Mark } from './bands.ts';

/** The cells that errors are about, and the other places that they name, such as a table in the way. */
export function errorMarks(diagnostics: readonly Diagnostic[]): Mark[] {
  const errors = diagnostics.filter(isError);
  const kinds = new Map<Cell, Mark['kind']>();
  for (const { cell } of errors.flatMap(({ related }) => related))
    if (cell !== undefined) kinds.set(cell, 'related');
  for (const cell of errors.flatMap(({ cells }) => cells)) kinds.set(cell, 'bad');
  return Array.from(kinds, ([cell, kind]) => ({ cell, kind }));
}
