// A diagnostic on one line, or as JSON.
import type { RelatedPlace } from '../../../game/level/source.ts';
import type { Diagnostic } from '../../lint/diagnostic.ts';
import { gridWords } from '../../lint/level-rule.ts';
import type { FileReport } from '../../pack/pack.ts';
import { colors, safe } from '../output.ts';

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

const placeJson = ({ line, column, endColumn, grid }: RelatedPlace): object => ({
  line,
  column,
  endColumn,
  grid,
});

/** A diagnostic as JSON output holds it. */
export function diagnosticJson(file: string, diagnostic: Diagnostic): object {
  const { rule, severity, message, help, fix } = diagnostic;
  const related = diagnostic.related.map((place) => ({ ...placeJson(place), message: place.message }));
  return {
    file,
    ...placeJson(diagnostic),
    rule,
    severity,
    message,
    help,
    related,
    fixable: fix !== undefined,
  };
}
