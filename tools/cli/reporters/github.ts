import { appendFileSync } from 'node:fs';
import type { Diagnostic } from '../../lint/diagnostic.ts';
import { placeWords } from '../../lint/level-rule.ts';
import type { FileReport } from '../../pack/pack.ts';
import { isInside, relativePath } from '../../files/paths.ts';
import { safe } from '../output.ts';
import { withGridPlace } from './brief.ts';

/** A job summary holds 1 MiB, and other commands of the step may add to it. */
const MOST_SUMMARY_BYTES = 512 * 1024;

/** GitHub wants paths from the root of the checkout, wherever the step runs. */
export function checkoutPath(path: string): string {
  const workspace = process.env.GITHUB_WORKSPACE || '.';
  return relativePath(isInside(workspace, path) ? workspace : '.', path);
}

/** What the runner would take for the end of a message, and of a property. */
const ENDS_MESSAGE = /[%\r\n]/g;
const ENDS_PROPERTY = /[%\r\n:,]/g;

function escaped(text: string, special: RegExp): string {
  return safe(text.replace(special, encodeURIComponent));
}

/** The log shows only an annotation's message, so that repeats the place. */
function annotation(file: string, found: Diagnostic): string {
  const { severity, line, column, endColumn, rule, help } = found;
  const properties = `file=${escaped(file, ENDS_PROPERTY)},line=${line},col=${column},endColumn=${endColumn},title=${rule}`;
  return `::${severity} ${properties}::${escaped(`${file}:${line}:${column}: ${withGridPlace(found)}\n${help}`, ENDS_MESSAGE)}`;
}

export function formatAnnotations(reports: readonly FileReport[]): string[] {
  return reports.flatMap(({ path, diagnostics }) =>
    diagnostics.map((found) => annotation(checkoutPath(path), found)),
  );
}

/** Text that Markdown shows as it is, also in a table. An underscore inside a word means nothing there. */
export function escapeMarkdown(text: string): string {
  return safe(text).replace(
    /[\\`*[\]<>|~&!#@$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/|[a-z+-])|(?<=www)\./gi,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
}

/** A step shows only ten annotations of each severity, so the whole list goes into the job's summary. */
export function appendJobSummary(reports: readonly FileReport[], totals: string): void {
  const summaryPath = process.env.GITHUB_STEP_SUMMARY;
  if (!summaryPath) return;
  const rows = reports.flatMap(({ path, diagnostics }) =>
    diagnostics.map((found) => {
      const { severity, rule, message, help } = found;
      const cells = [`${checkoutPath(path)}:${placeWords(found)}`, severity, rule, `${message} ${help}`];
      return `| ${cells.map(escapeMarkdown).join(' | ')} |`;
    }),
  );
  let bytes = 0;
  const shown = rows.filter((row) => (bytes += Buffer.byteLength(row) + 1) <= MOST_SUMMARY_BYTES);
  const table =
    rows.length > 0 ? ['| Place | Level | Rule | Problem |', '| --- | --- | --- | --- |', ...shown, ''] : [];
  const rest = shown.length < rows.length ? [`The log lists ${rows.length - shown.length} more.`, ''] : [];
  appendFileSync(summaryPath, ['## Lint', '', totals, '', ...table, ...rest, ''].join('\n'));
}
