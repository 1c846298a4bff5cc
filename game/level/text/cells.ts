// Fills the grid from the rows' tokens, and gathers the faulty ones by kind.
import type { Cell, Grid } from '../level.ts';
import type { Finding, Fix, Span } from '../source.ts';
import { quoted } from '../words.ts';
import { replaceText } from './lines.ts';
import { spanInRow } from './places.ts';
import type { Reading } from './reading.ts';
import { ELLIPSIS, expandsEllipsis, tokenOf, type Row } from './rows.ts';
import { readToken, type Token, type TokenSlip } from './token.ts';

interface Group {
  readonly slip: TokenSlip;
  readonly cells: Cell[];
  /** It holds all the tokens of its rule that came too late for a group of their own. */
  readonly mixed: boolean;
}

/** A token that is wrong more often than this is a habit, and so one mistake. */
const MOST_SEPARATE_SLIPS = 3;
const MOST_DIFFERENT_TOKENS = 1000;

/** The slips of the row as a whole are reported once, so their characters are not faulty cells as well. */
function cleanToken(row: Row, x: number, { registry }: Reading): string {
  const token = tokenOf(row, x);
  if (row.style === 'spaced' || row.style === 'sheet') return token;
  if (token[0] === ELLIPSIS && expandsEllipsis(registry)) return '.';
  return /^[\s\d]$/.test(token) && /\D/.test(row.line.text) ? '' : token;
}

function fillGrid(reading: Reading): { grid: Grid; groups: Group[] } {
  const { registry, rows, width, foreign } = reading;
  const tiles = new Uint8Array(width * rows.length).fill(registry.wall.index);
  const digits = new Uint16Array(tiles.length);
  const seen = new Map<string, Token>();
  const groups = new Map<TokenSlip | string, Group>();
  rows.forEach((row, y) => {
    for (let x = 0, cell = y * width; x < row.count; x++, cell++) {
      const typed = cleanToken(row, x, reading);
      const token = seen.get(typed) ?? readToken(typed, registry, !foreign);
      if (seen.size < MOST_DIFFERENT_TOKENS) seen.set(typed, token);
      tiles[cell] = token.tile.index;
      digits[cell] = token.digits;
      if (!token.slip) continue;
      const key = seen.has(typed) ? token.slip : token.slip.rule;
      if (!groups.has(key)) groups.set(key, { slip: token.slip, cells: [], mixed: key !== token.slip });
      groups.get(key)!.cells.push(cell);
    }
  });
  return { grid: { registry, width, height: rows.length, tiles, digits }, groups: [...groups.values()] };
}

/** One edit a row, so that a million lower-case cells do not become a million edits. */
function raiseAll({ rows, width }: Reading, groups: readonly Group[]): Fix {
  const raised = new Uint8Array(rows.length * width);
  for (const { slip, cells, mixed } of groups)
    if (slip.raised && !mixed) for (const cell of cells) raised[cell] = 1;
  const edits = rows.flatMap((row, y) => {
    const characters = row.line.text.split('');
    for (let x = 0; x < row.count; x++) {
      if (raised[y * width + x]) characters[row.bounds[2 * x]] = characters[row.bounds[2 * x]].toUpperCase();
    }
    const text = characters.join('');
    return text === row.line.text ? [] : replaceText(row.line, text);
  });
  return { title: 'Write the lower-case glyphs in upper case', edits };
}

export function readCells(reading: Reading): { grid: Grid; findings: Finding[] } {
  const { source, rows, width } = reading;
  const { grid, groups } = fillGrid(reading);
  const spanOf = (cell: Cell): Span => spanInRow(source, rows[Math.floor(cell / width)], cell % width);
  let fixOfHabits: Fix | undefined;

  const findings = groups.flatMap(({ slip, cells, mixed }): Finding | Finding[] => {
    const { rule, raised } = slip;
    const [message, help] = slip.describe();
    if (cells.length <= MOST_SEPARATE_SLIPS && !mixed) {
      return cells.map((cell) => {
        const span = spanOf(cell);
        const fix = raised
          ? {
              title: `Write ${quoted(raised)}`,
              edits: [{ offset: span.offset, endOffset: span.endOffset, text: raised }],
            }
          : undefined;
        return { ...span, rule, message, help, cells: [cell], fix };
      });
    }
    return {
      ...spanOf(cells[0]),
      rule,
      message: `${message} (And ${cells.length - 1} more ${mixed ? 'of this kind' : 'like it'}.)`,
      help,
      cells,
      fix: raised && !mixed ? (fixOfHabits ??= raiseAll(reading, groups)) : undefined,
    };
  });
  return { grid, findings };
}
