// Lint's findings as GitHub takes them: annotations, a job summary, and SARIF for code scanning.
import { appendFileSync } from 'node:fs';
import type { Location, Log, Result, Run } from 'sarif';
import { distinctBy } from '../../../game/level/collections.ts';
import type { Span } from '../../../game/level/source.ts';
import { VERSION } from '../../files/package.ts';
import { isInside, relativePath } from '../../files/paths.ts';
import type { Diagnostic } from '../../lint/diagnostic.ts';
import { gridWords, placeWords } from '../../lint/level-rule.ts';
import type { RuleInfo } from '../../lint/rule.ts';
import { RULES } from '../../lint/rules/index.ts';
import type { FileReport } from '../../pack/pack.ts';
import { safe } from '../output.ts';

/** A job summary holds 1 MiB, and other commands of the step may add to it. */
const MOST_SUMMARY_BYTES = 512 * 1024;

/** GitHub wants paths from the root of the checkout, wherever the step runs. */
function checkoutPath(path: string): string {
  const workspace = process.env.GITHUB_WORKSPACE || '.';
  return relativePath(isInside(workspace, path) ? workspace : '.', path);
}

/** The message, for a report that itself shows only a line and column. */
function withGridPlace(diagnostic: Diagnostic): string {
  const grid = gridWords(diagnostic);
  return (grid && `At ${grid}: `) + diagnostic.message;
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

/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;

function locationOf(path: string, { line, column, endColumn }: Span): Location {
  const uri = checkoutPath(path).split('/').map(encodeURIComponent).join('/');
  const region = { startLine: line, startColumn: column, endColumn };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

/** In a message, square brackets would make a link and braces a placeholder. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function resultsOf({ path, diagnostics }: FileReport, known: readonly RuleInfo[]): Result[] {
  return diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.rule,
    ruleIndex: known.findIndex(({ name }) => name === diagnostic.rule),
    level: diagnostic.severity,
    message: messageOf(`${withGridPlace(diagnostic)} ${diagnostic.help}`),
    locations: [locationOf(path, diagnostic)],
    relatedLocations: diagnostic.related.map((place, id) => ({
      id,
      ...locationOf(path, place),
      message: messageOf(place.message),
    })),
  }));
}

export function sarifLog(reports: readonly FileReport[], houseRules: readonly RuleInfo[] = []): Log {
  const known = distinctBy([...RULES, ...houseRules], ({ name }) => name);
  const results = reports.flatMap((report) => resultsOf(report, known));
  const rules = known.map(({ name, severity, summary, explanation }) => ({
    id: name,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(explanation),
    help: messageOf(explanation),
    defaultConfiguration: { level: severity },
  }));
  const errorsFirst = results.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  const run: Run = {
    tool: { driver: { name: 'wayout', version: VERSION, rules } },
    columnKind: 'unicodeCodePoints',
    results: results.length > MOST_RESULTS ? errorsFirst.slice(0, MOST_RESULTS) : results,
    properties: { omittedResults: Math.max(0, results.length - MOST_RESULTS) },
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}
