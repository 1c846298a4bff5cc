import stringWidth from 'string-width';
import type { Span } from '../../../game/level/source.ts';
import type { Diagnostic } from '../../lint/diagnostic.ts';
import { gridWords } from '../../lint/level-rule.ts';
import type { FileReport } from '../../pack/pack.ts';
import { colors, safe } from '../output.ts';
import { formatBrief } from './brief.ts';

const FRAME_COLUMNS = 100;

interface Mark extends Span {
  readonly underline: string;
  readonly label: string;
  paint(text: string): string;
}

/** The part of a line that is shown: one code point for each of its own, from `left`. */
function excerpt(line: string, left: number): string {
  const characters = [...line.slice(0, 2 * (left + FRAME_COLUMNS) + 1)];
  const shown = characters.slice(left, left + FRAME_COLUMNS);
  if (left > 0 && shown.length > 0) shown[0] = '…';
  if (characters.length > left + FRAME_COLUMNS) shown.push('…');
  return safe(shown.join('').replaceAll('\t', ' '));
}

/** An emoji or an ideograph takes two columns of a terminal, and an accent none. */
function underlineIn(shown: string, left: number, mark: Mark): string {
  const { column, endColumn, underline, label, paint } = mark;
  const widthTo = (end: number): number => stringWidth([...shown].slice(0, end - 1 - left).join(''));
  const length = Math.max(1, widthTo(endColumn) - widthTo(column));
  return ' '.repeat(widthTo(column)) + paint(`${underline.repeat(length)} ${label}`.trimEnd());
}

/** The marked lines, with one line on either side of the first. A long line is shown around its mark. */
function codeFrame(lines: readonly string[], marks: readonly Mark[]): string[] {
  const leftFor = ({ column }: Span): number => (column < FRAME_COLUMNS ? 0 : column - FRAME_COLUMNS / 2);
  const [main] = marks;
  const around = [main.line - 1, main.line + 1].filter((number) => lines[number - 1]?.trim());
  const numbers = [...new Set([...marks.map(({ line }) => line), ...around])].sort((a, b) => a - b);
  const gutter = (label: string | number): string =>
    colors.dim(`  ${String(label).padStart(String(numbers.at(-1)).length)} |`);
  return numbers.flatMap((number, index) => {
    const here = marks.filter(({ line }) => line === number);
    const left = leftFor(here[0] ?? main);
    const shown = excerpt(lines[number - 1] ?? '', left);
    const underlines = here
      .filter(({ column }) => column > left && column <= left + FRAME_COLUMNS)
      .map((mark) => `${gutter('')} ${underlineIn(shown, left, mark)}`);
    const skipped = index > 0 && number > numbers[index - 1] + 1 ? [gutter('⋮')] : [];
    return [...skipped, `${gutter(number)} ${shown}`, ...underlines];
  });
}

function formatDiagnostic(file: string, lines: readonly string[], diagnostic: Diagnostic): string {
  const { severity, related, help, fix } = diagnostic;
  const marks: Mark[] = [
    { ...diagnostic, underline: '^', label: '', paint: severity === 'error' ? colors.red : colors.yellow },
    ...related.map((place) => {
      const grid = gridWords(place);
      const label = safe(`${place.message} (${place.line}:${place.column}${grid && `; ${grid}`})`);
      return { ...place, underline: '-', label, paint: colors.cyan };
    }),
  ];
  return [
    formatBrief(file, diagnostic),
    ...(lines.length > 0 ? codeFrame(lines, marks) : []),
    `  ${colors.green('help:')} ${safe(help)}`,
    ...(fix ? [`  ${colors.green('--fix:')} ${safe(fix.title)}.`] : []),
  ].join('\n');
}

/** Each diagnostic with its code frame, related places and next step. */
export function formatPretty(reports: readonly FileReport[]): string {
  const blocks = reports.flatMap(({ file, text, diagnostics }) => {
    const marked = diagnostics.flatMap((found) => [found, ...found.related]).map(({ line }) => line);
    const lines = text ? text.split(/\r\n|\r|\n/, Math.max(0, ...marked) + 1) : [];
    return diagnostics.map((diagnostic) => formatDiagnostic(file, lines, diagnostic));
  });
  return blocks.join('\n\n');
}
