import { NO_CELL } from '../level.ts';
import { spanInLine, type ParsedMap, type Span } from '../source.ts';
import type { Line } from './lines.ts';
import type { Row } from './rows.ts';

/** A cell past the row's end lies just after its text. */
export function spanInRow(source: string, { line, bounds, count }: Row, x: number): Span {
  const [from, to] = x < count ? bounds.subarray(2 * x, 2 * x + 2) : [line.text.length, line.text.length];
  return spanInLine(source, line, line.offset + from, line.offset + to);
}

/** Goes between cells and the text. Rows are cut only when asked for, as most maps need no place at all. */
export function placesIn(
  source: string,
  lines: readonly Line[],
  width: number,
  cut: (y: number) => Row,
): Pick<ParsedMap, 'spanOf' | 'cellAt'> {
  const rows: Row[] = [];
  const rowAt = (y: number): Row => (rows[y] ??= cut(y));
  return {
    spanOf: (cell) => spanInRow(source, rowAt(Math.floor(cell / width)), cell % width),
    cellAt(offset) {
      const y = lines.findLastIndex(({ lineOffset }) => lineOffset <= offset);
      if (y < 0 || offset > Math.max(lines[y].nextOffset - 1, lines[y].offset + lines[y].text.length))
        return NO_CELL;
      const { bounds, line } = rowAt(y);
      const start = bounds.findLastIndex((bound, index) => index % 2 === 0 && line.offset + bound <= offset);
      return y * width + Math.max(0, start / 2);
    },
  };
}
