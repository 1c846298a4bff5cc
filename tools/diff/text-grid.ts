import { cellAt, cellX, cellY, NO_CELL, tileAt, type Cell, type Level } from '../../game/level/level.ts';
import { align } from './align.ts';
import type { LevelDiff } from './compare.ts';

const MOST_COLUMNS = 100;
const MOST_LINES = 70;
const CONTEXT_ROWS = 3;

/** Glyphs alone, as the words tell of pair numbers. A wide map is cut to the columns from `left` on. */
function rowOf(level: Level, y: number, left: number): string {
  const length = Math.max(0, Math.min(level.width - left, MOST_COLUMNS));
  const glyphs = Array.from({ length }, (_, x) => tileAt(level, cellAt(level, left + x, y)).glyph).join('');
  return `${left > 0 ? '…' : ''}${glyphs}${left + length < level.width ? '…' : ''}`;
}

function changedLines(before: Level, after: Level, cells: LevelDiff['cells']): string[] {
  const { toNew, toOld } = align(before, after);
  const rowsWith = (level: Level, changed: readonly Cell[]): Set<number> =>
    new Set(changed.map((cell) => cellY(level, cell)));
  const [oldRows, newRows] = [rowsWith(before, cells.before), rowsWith(after, cells.after)];
  const firstX = cells.after.length > 0 ? cellX(after, cells.after[0]) : cellX(before, cells.before[0]);
  const left = Math.max(0, Math.min(firstX - MOST_COLUMNS / 2, after.width - MOST_COLUMNS));
  const hasTwin = (level: Level, y: number, toOther: (cell: Cell) => Cell): boolean =>
    Array.from({ length: level.width }, (_, x) => toOther(cellAt(level, x, y))).some(
      (cell) => cell !== NO_CELL,
    );

  const lines: string[] = [];
  for (let [oldY, newY] = [0, 0]; oldY < before.height || newY < after.height;) {
    if (oldY < before.height && !hasTwin(before, oldY, toNew)) lines.push(`- ${rowOf(before, oldY++, left)}`);
    else if (oldY === before.height || !hasTwin(after, newY, toOld))
      lines.push(`+ ${rowOf(after, newY++, left)}`);
    else {
      const isChanged = oldRows.has(oldY) || newRows.has(newY);
      const [was, now] = [rowOf(before, oldY++, left), rowOf(after, newY++, left)];
      lines.push(...(!isChanged ? [`  ${now}`] : was === now ? [`! ${now}`] : [`- ${was}`, `+ ${now}`]));
    }
  }
  return lines;
}

/** Of a tall map, only the changed rows and a few around them. */
function nearChanges(lines: string[]): string[] {
  if (lines.length <= MOST_LINES) return lines;
  const isNear = (index: number): boolean =>
    lines.slice(Math.max(0, index - CONTEXT_ROWS), index + CONTEXT_ROWS + 1).some((line) => line[0] !== ' ');
  return lines.flatMap((line, index) =>
    isNear(index) ? line : index === 0 || isNear(index - 1) ? '  …' : [],
  );
}

/** The map as the lines of a unified diff, for where pictures cannot be shown. `!` marks a row whose digits changed. */
export function textGrid({ before, after, cells }: LevelDiff): string[] {
  if (!after?.map.readable) return [];
  const { level } = after.map;
  let lines: string[] = [];
  if (!before?.map.readable)
    lines = Array.from({ length: level.height }, (_, y) => `  ${rowOf(level, y, 0)}`);
  else if (cells.before.length + cells.after.length > 0)
    lines = nearChanges(changedLines(before.map.level, level, cells));
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '  …'] : lines;
}
