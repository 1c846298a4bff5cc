import type { Diagnostic } from '../../lint/diagnostic.ts';
import { gridWords } from '../../lint/level-rule.ts';
import type { FileReport } from '../../pack/pack.ts';
import { colors, safe } from '../output.ts';

/** The message, for a report that itself shows only a line and column. */
export function withGridPlace(diagnostic: Diagnostic): string {
  const grid = gridWords(diagnostic);
  return (grid && `At ${grid}: `) + diagnostic.message;
}

/** A diagnostic on one line, starting with the place as editors and terminals link it. */
export function formatBrief(file: string, diagnostic: Diagnostic): string {
  const { line, column, severity, message, rule } = diagnostic;
  const paint = severity === 'error' ? colors.red : colors.yellow;
  const grid = gridWords(diagnostic);
  const start = `${colors.bold(safe(`${file}:${line}:${column}`))} ${paint(severity)}${grid && ` at ${grid}:`}`;
  return `${start} ${safe(message)} ${colors.dim(`[${rule}]`)}`;
}

export function briefLines(reports: readonly FileReport[]): string[] {
  return reports.flatMap(({ file, diagnostics }) => diagnostics.map((found) => formatBrief(file, found)));
}
