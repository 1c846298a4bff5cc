// Slips that change how a whole row is cut into cells.
import type { Finding, Span } from '../source.ts';
import { codePointName, plural, quoted } from '../words.ts';
import { INVISIBLE, partOf, removeLine, replaceText, spanOfLine, visibleText, type Line } from './lines.ts';
import { spanInRow } from './places.ts';
import type { Reading } from './reading.ts';
import { ELLIPSIS, expandsEllipsis, tokensOf, type Row } from './rows.ts';

const SEPARATOR_NAMES: Record<string, string> = { ',': 'commas', ';': 'semicolons', '\t': 'tabs' };

type Slip = Omit<Finding, keyof Span> & { readonly at: RegExpExecArray };

function rewrittenWithSpaces(row: Row, { registry }: Reading): string {
  const dots = expandsEllipsis(registry) && row.style !== 'sheet';
  return tokensOf(row)
    .map((token) => (dots ? token.replace(ELLIPSIS, '.') : token))
    .join(' ');
}

function oddCharacter(row: Row, reading: Reading): Slip | null {
  const { text } = row.line;
  const dots = row.style !== 'spaced' && row.style !== 'sheet' && expandsEllipsis(reading.registry);
  const at = new RegExp(INVISIBLE.source, 'u').exec(text) ?? (dots ? new RegExp(ELLIPSIS).exec(text) : null);
  if (!at) return null;
  const [message, help] =
    at[0] === ELLIPSIS
      ? [
          `"${ELLIPSIS}" is one character, which a word processor made of three dots.`,
          'Type "..." in a plain text editor.',
        ]
      : [
          `The invisible character ${codePointName(at[0])} is not a tile.`,
          'Delete it, or type the row again.',
        ];
  const repaired = dots ? visibleText(row.line).replaceAll(ELLIPSIS, '...') : visibleText(row.line);
  const title = at[0] === ELLIPSIS ? 'Write three dots' : 'Remove it';
  const fix =
    row.count === reading.usualWidth ? { title, edits: [replaceText(row.line, repaired)] } : undefined;
  return { at, rule: 'unknown-tile', message, help, fix };
}

function spaceInDenseRow(row: Row, { registry }: Reading): Slip | null {
  const at = row.style === 'joined' || row.style === 'gapped' ? /[^\S\ufeff]+/.exec(row.line.text) : null;
  if (!at || !/\s/.test(visibleText(row.line))) return null;
  const collapsed = plural(row.line.text.split(/\s+/).length, 'cell');
  return {
    at,
    rule: 'space-in-dense-row',
    message: `This space makes the whole row spaced, so it collapses to ${collapsed}.`,
    help:
      row.style === 'gapped'
        ? `Type ${quoted(registry.floor.glyph)} for floor.`
        : 'Remove the space, or put one between all the cells of the row.',
  };
}

function digitInDenseRow(row: Row, reading: Reading): Slip | null {
  const { text } = row.line;
  const at = (row.style === 'joined' || row.style === 'dense') && /\D/.test(text) ? /\d+/.exec(text) : null;
  if (!at) return null;
  const fits =
    row.style === 'joined' &&
    row.count === reading.usualWidth &&
    row.count > 1 &&
    at.index > 0 &&
    oddCharacter(row, reading) === null;
  const token = [...text.slice(Math.max(0, at.index - 2), at.index)].slice(-1) + at[0];
  return {
    at,
    rule: 'digit-in-dense-row',
    message: `In a row without spaces, the ${quoted(at[0])} of ${quoted(token)} becomes a floor cell of its own.`,
    help: `Put spaces between all the cells of this row${fits ? '.' : `, and check that it has ${reading.usualWidth}.`}`,
    fix: fits
      ? {
          title: 'Write the row with spaces',
          edits: [replaceText(row.line, rewrittenWithSpaces(row, reading))],
        }
      : undefined,
  };
}

export function findRowSlips(row: Row, y: number, reading: Reading): Finding[] {
  const slips = [oddCharacter(row, reading), spaceInDenseRow(row, reading) ?? digitInDenseRow(row, reading)];
  return slips.flatMap((slip) => {
    if (!slip) return [];
    const { at, ...rest } = slip;
    const span = spanOfLine(reading.source, partOf(row.line, at.index, at.index + at[0].length));
    const start = row.bounds.findLastIndex((bound, index) => index % 2 === 0 && bound <= at.index);
    return { ...span, ...rest, cells: [y * reading.width + Math.max(0, start / 2)] };
  });
}

function emptyFieldsBefore({ line, bounds, separator }: Row): number {
  return line.text.slice(0, bounds[0]).split(separator!).length - 1;
}

/** The first cell that a sheet leaves empty, or -1. Margins are not cells, and nor is the void behind a wall. */
function firstEmptyCell(row: Row, margin: number, { registry, usualWidth }: Reading): number {
  if (emptyFieldsBefore(row) > margin) return 0;
  const tokens = tokensOf(row);
  const endsInWall = registry.byGlyph.get(tokens.at(-1)!.toUpperCase())?.role === 'wall';
  return [...tokens, row.count < usualWidth && !endsInWall ? '' : 'end'].indexOf('');
}

/** A spreadsheet's export is one mistake, however many rows it has. */
export function findSeparators(reading: Reading, filler: readonly Line[]): Finding[] {
  const { source, rows, registry, width } = reading;
  const sheet = rows.filter(({ style }) => style === 'sheet');
  if (sheet.length === 0) return [];
  const margin = Math.min(...sheet.map(emptyFieldsBefore));
  const holed = sheet.find((row) => firstEmptyCell(row, margin, reading) >= 0);
  const { line, separator = '' } = holed ?? sheet[0];
  const cause = `The cells are divided by ${SEPARATOR_NAMES[separator]}, as a spreadsheet saves them`;
  if (holed) {
    const x = firstEmptyCell(holed, margin, reading);
    const message = `${cause}, and this row has an empty one, which could be floor or wall.`;
    const help = `Fill every cell (${quoted(registry.floor.glyph)} is floor), and divide them by spaces.`;
    const cells = [rows.indexOf(holed) * width + Math.min(x, width - 1)];
    return [{ ...spanInRow(source, holed, x), rule: 'separator', message, help, cells }];
  }
  const at = line.text.indexOf(separator);
  const edits = [
    ...sheet.map((row) => replaceText(row.line, rewrittenWithSpaces(row, reading))),
    ...filler.map(removeLine),
  ];
  return [
    {
      ...spanOfLine(source, partOf(line, at, at + 1)),
      rule: 'separator',
      message: `${cause}, but a map divides them by spaces.`,
      help: `Replace the ${SEPARATOR_NAMES[separator]} with spaces.`,
      fix: { title: 'Put spaces between the cells', edits },
    },
  ];
}
