// The ways in which a line can be cut into cells, and the choice between them.
import { MAX_SIDE } from '../limits.ts';
import type { Registry } from '../registry.ts';
import { INVISIBLE, visibleText, type Line } from './lines.ts';

/**
 * The format has `dense` and `spaced` rows. The others are what the author of a faulty row may have meant:
 * `joined` gives digits to their glyph and drops spaces, `gapped` takes each space for a cell,
 * and `sheet` has a spreadsheet's fields.
 */
export type Style = 'dense' | 'spaced' | 'joined' | 'gapped' | 'sheet';

export interface Row {
  readonly line: Line;
  readonly style: Style;
  /** Where each cell starts and ends in the line's text. */
  readonly bounds: Int32Array;
  readonly count: number;
  /** For a `sheet`, what divides its fields. */
  readonly separator?: string;
}

/** A word processor's stand-in for three dots. */
export const ELLIPSIS = '…';

const GAP = new RegExp(`(?:\\s|${INVISIBLE.source})*`, 'uy');
const PATTERNS = {
  dense: { gap: GAP, cell: /./suy },
  spaced: { gap: GAP, cell: /[\S\ufeff]+/uy },
  joined: { gap: GAP, cell: /\d|\D\d*/uy },
  gapped: { gap: new RegExp(`(?:${INVISIBLE.source})*`, 'uy'), cell: /./suy },
};

/** Enough to tell that a row is too long. */
const MOST_CELLS = MAX_SIDE + 1;

function rowOf(line: Line, style: Style, bounds: number[], separator?: string): Row {
  return { line, style, bounds: new Int32Array(bounds), count: bounds.length / 2, separator };
}

export function tokenOf({ line, bounds }: Row, x: number): string {
  return line.text.slice(bounds[2 * x], bounds[2 * x + 1]);
}

export function tokensOf(row: Row): string[] {
  const tokens: string[] = [];
  for (let x = 0; x < row.count; x++) tokens.push(tokenOf(row, x));
  return tokens;
}

export function expandsEllipsis({ byGlyph }: Registry): boolean {
  return byGlyph.has('.') && !byGlyph.has(ELLIPSIS);
}

export function cutRow(line: Line, style: keyof typeof PATTERNS, registry: Registry): Row {
  const { gap, cell } = PATTERNS[style];
  const { text } = line;
  const bounds: number[] = [];
  const ellipsis = style !== 'spaced' && expandsEllipsis(registry) ? ELLIPSIS : null;
  for (let at = 0; bounds.length < 2 * MOST_CELLS; at = cell.lastIndex) {
    gap.lastIndex = at;
    gap.test(text);
    const start = (cell.lastIndex = gap.lastIndex);
    if (!cell.test(text)) break;
    for (let copies = text[start] === ellipsis ? 3 : 1; copies > 0; copies--)
      bounds.push(start, cell.lastIndex);
  }
  return rowOf(line, style, bounds);
}

/** A field without its padding and quotes. */
function contentOf(field: string): string {
  if (/^[!-~]\d*$/.test(field)) return field;
  const content = field
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  return content.replace(INVISIBLE, '') && content;
}

/** Empty fields at either end are not cells. */
function cutSheet(line: Line, separator: string): Row {
  const bounds: number[] = [];
  let [at, filled] = [0, 0];
  for (const field of line.text.split(separator, 4 * MOST_CELLS)) {
    const content = contentOf(field);
    const start = at + field.indexOf(content);
    if (content || filled > 0) bounds.push(start, start + content.length);
    if (content) filled = bounds.length;
    at += field.length + 1;
  }
  return rowOf(line, 'sheet', bounds.slice(0, filled), separator);
}

function hasSingleCells(row: Row): boolean {
  const runs = tokensOf(row).filter((token) => token.length > 1 && !/^.\d*$/u.test(token));
  return row.count > 1 && runs.length * 3 <= row.count;
}

export function separatorsOf({ byGlyph }: Registry): string[] {
  return [',', ';'].filter((separator) => !byGlyph.has(separator));
}

function readingsWithSpaces(line: Line, registry: Registry): Row[] {
  const cut = (style: keyof typeof PATTERNS): Row => cutRow(line, style, registry);
  const spaced = cut('spaced');
  if (!hasSingleCells(spaced)) return [cut('joined'), cut('gapped'), spaced];
  if (line.text.includes('\t\t')) return [spaced, cutSheet(line, '\t')];
  const mayLackFloors = line.text.includes('  ') || /\S[^\s\d]/u.test(line.text);
  return mayLackFloors ? [spaced, cut('gapped')] : [spaced];
}

/** The ways to read a line, likeliest first. */
export function readingsOf(line: Line, registry: Registry): Row[] {
  const visible = visibleText(line);
  const sheets = separatorsOf(registry)
    .filter((separator) => visible.includes(separator))
    .map((separator) => cutSheet(line, separator))
    .filter(hasSingleCells);
  if (/\s/.test(visible)) return [...sheets, ...readingsWithSpaces(line, registry)];
  const joined = /\D\d/.test(visible) ? [cutRow(line, 'joined', registry)] : [];
  return [...sheets, ...joined, cutRow(line, 'dense', registry)];
}

/** The width that most lines can be read with. It must be the likeliest for one of them. */
export function commonWidth(readings: readonly (readonly Row[])[]): number {
  const votes = new Map(readings.map(([{ count }]) => [count, { possible: 0, likeliest: 0 }]));
  for (const rows of readings) {
    votes.get(rows[0].count)!.likeliest++;
    for (const count of new Set(rows.map((row) => row.count)))
      if (votes.has(count)) votes.get(count)!.possible++;
  }
  const ranked = [...votes].sort(
    ([a, x], [b, y]) => y.possible - x.possible || y.likeliest - x.likeliest || b - a,
  );
  return ranked.at(0)?.[0] ?? 0;
}

export function bestReading(readings: readonly Row[], width: number): Row {
  return readings.find(({ count }) => count === width) ?? readings[0];
}
