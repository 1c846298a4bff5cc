import type { Diagnostic } from '../../lint/diagnostic.ts';

/** A diagnostic as JSON output holds it. */
export function diagnosticJson(file: string, diagnostic: Diagnostic): object {
  const { line, column, endColumn, rule, severity, message, help, fix, grid } = diagnostic;
  const related = diagnostic.related.map(({ line, column, endColumn, message, grid }) => ({
    line,
    column,
    endColumn,
    grid,
    message,
  }));
  return {
    file,
    line,
    column,
    endColumn,
    grid,
    rule,
    severity,
    message,
    help,
    related,
    fixable: fix !== undefined,
  };
}
