import type { Diagnostic } from '../../lint/diagnostic.ts';
import { colors, safe } from '../output.ts';

/** A diagnostic on one line, starting with the place as editors and terminals link it. */
export function formatBrief(file: string, { line, column, severity, message, rule }: Diagnostic): string {
  const paint = severity === 'error' ? colors.red : colors.yellow;
  return `${colors.bold(safe(`${file}:${line}:${column}`))} ${paint(severity)} ${safe(message)} ${colors.dim(`[${rule}]`)}`;
}
