import type { Edit, Finding } from '../source.ts';
import { plural, quoted } from '../words.ts';
import { partOf, spanOfLine, type Line } from './lines.ts';
import { cellsOfRow, type Reading } from './reading.ts';
import type { Row } from './rows.ts';

/** Long rows are the odd ones out when this many usual rows stand against each. */
const USUAL_ROWS_PER_ODD_ONE = 3;

function padding({ line, style, count }: Row, width: number, { registry }: Reading): Edit {
  const offset = line.offset + line.text.length;
  const wall = (style === 'spaced' ? ' ' : '') + registry.wall.glyph;
  return { offset, endOffset: offset, text: wall.repeat(width - count) };
}

function indentOf({ line }: Row): number {
  return line.offset - line.lineOffset;
}

/** Where a spaced row has blanks in place of cells, and so looks as long as the full rows. */
function blankCellsOf({ line, style }: Row, fullLengths: ReadonlySet<number>): Line | undefined {
  const gap = style === 'spaced' && fullLengths.has(line.text.length) ? / {3,}/.exec(line.text) : null;
  return gap ? partOf(line, gap.index + 1, gap.index + gap[0].length - 1) : undefined;
}

/** `sound` are the rows whose length is not in doubt. Padding is offered only if the whole reading is certain. */
export function findRaggedRows(reading: Reading, sound: readonly Row[], certain: boolean): Finding[] {
  const { source, rows, usualWidth, registry } = reading;
  const widest = Math.max(usualWidth, ...sound.map(({ count }) => count));
  const short = sound.filter(({ count }) => count < widest);
  const long = sound.filter(({ count }) => count > usualWidth);
  const isFrame = long.includes(rows[0]) && long.includes(rows.at(-1)!);
  const usualCount = rows.filter(({ count }) => count === usualWidth).length;
  const blameLong = long.length > 0 && !isFrame && long.length * USUAL_ROWS_PER_ODD_ONE <= usualCount;

  const full = rows.filter(({ count }) => count === widest);
  // Other games' maps are often shaped by indents, which the desktop game's never are.
  const deepestIndent = Math.max(0, ...full.map(indentOf));
  const fullLengths = new Set(full.map(({ line }) => line.text.length));

  const describe = (row: Row): Finding => {
    const { count } = row;
    const width = blameLong ? usualWidth : widest;
    const common = { ...spanOfLine(source, row.line), rule: 'ragged-row' } as const;
    const cells = cellsOfRow(reading, rows.indexOf(row), Math.min(count, width), Math.max(count, width));
    if (count > width) {
      const message = `This row has ${count} cells where the others have ${width}, so they are all filled up with wall.`;
      return { ...common, cells, message, help: `Remove ${plural(count - width, 'cell')} from this row.` };
    }
    if (row.style === 'dense' && indentOf(row) > deepestIndent && !registry.desktop) {
      const message =
        'This row is indented, but white space before a row is ignored, so all of it moves left.';
      return { ...common, cells, message, help: 'Draw wall in place of the spaces.', blocksRewrite: true };
    }
    const blanks = blankCellsOf(row, fullLengths);
    if (blanks) {
      const message = `Spaces are not cells, so this row has ${plural(count, 'cell')} where the map has ${width}, and what follows the gap moves left.`;
      const help = `Type ${quoted(registry.floor.glyph)} for floor, or ${quoted(registry.wall.glyph)} for wall.`;
      return { ...common, ...spanOfLine(source, blanks), cells, message, help, blocksRewrite: true };
    }
    return {
      ...common,
      cells,
      message: `This row has ${plural(count, 'cell')} where the map has ${width}, so it is filled up with wall on the right.`,
      help: `Add ${plural(width - count, 'cell')} where the row lacks ${width - count > 1 ? 'them' : 'it'}.`,
      fix: certain ? { title: 'Pad the row with wall', edits: [padding(row, width, reading)] } : undefined,
    };
  };
  return (blameLong ? sound.filter(({ count }) => count !== usualWidth) : short).map(describe);
}
