import { cellAt, cellX, tileAt, type Level } from '../../../game/level/level.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import { numberAt, type Comparison } from './align.ts';
import type { LevelDiff } from './compare.ts';

const MOST_COLUMNS = 100;
const MOST_LINES = 70;
/** A map that takes no more lines is shown whole. */
const FEW_LINES = 12;
const CONTEXT_ROWS = 3;
const NUMBER_WIDTH = 4;

/** Before a row whose glyphs are as they were. */
export const ONLY_DIGITS_CHANGED = '!';

/** Glyphs alone, as the words tell of pair numbers. A wide map is cut to the columns from `left` on. */
function rowOf(level: Level, y: number, left: number, most = MOST_COLUMNS): string {
  const length = Math.max(0, Math.min(level.width - left, most));
  const glyphs = Array.from({ length }, (_, x) => tileAt(level, cellAt(level, left + x, y)).glyph).join('');
  return `${left > 0 ? '…' : ''}${glyphs}${left + length < level.width ? '…' : ''}`;
}

/** A row with its mark and its line in the file, by which the words name places. */
function lineOf(mark: string, map: ParsedMap, y: number, left = 0): string {
  const { line } = map.spanOf(cellAt(map.level, 0, y));
  return `${mark}${String(line).padStart(NUMBER_WIDTH)} ${rowOf(map.level, y, left)}`;
}

function changedLines({ before: oldMap, after: newMap, added, removed, cells }: Comparison): string[] {
  const [before, after] = [oldMap.level, newMap.level];
  const firstX = cells.after.length > 0 ? cellX(after, cells.after[0]) : cellX(before, cells.before[0]);
  const left = Math.max(0, Math.min(firstX - MOST_COLUMNS / 2, after.width - MOST_COLUMNS));
  const hasSameNumbers = (oldY: number, newY: number): boolean =>
    Array.from({ length: after.width }).every(
      (_, x) => numberAt(before, cellAt(before, x, oldY)) === numberAt(after, cellAt(after, x, newY)),
    );
  /** A row of a wide map is shown again for each change that lies outside the columns shown. */
  const windowsOf = (oldY: number, newY: number): number[] => {
    if (before.width !== after.width) return [left];
    const glyph = (level: Level, x: number, y: number): string => tileAt(level, cellAt(level, x, y)).glyph;
    const windows: number[] = [];
    for (let x = 0; x < after.width; x++) {
      const shows = (from: number): boolean => x >= from && x < from + MOST_COLUMNS;
      if (glyph(before, x, oldY) === glyph(after, x, newY) || windows.some(shows)) continue;
      windows.push(shows(left) ? left : Math.max(0, x - MOST_COLUMNS / 2));
    }
    return windows;
  };

  const lines: string[] = [];
  for (let [oldY, newY] = [0, 0]; oldY < before.height || newY < after.height;) {
    if (removed.row.includes(oldY)) lines.push(lineOf('-', oldMap, oldY++, left));
    else if (added.row.includes(newY)) lines.push(lineOf('+', newMap, newY++, left));
    else {
      if (rowOf(before, oldY, 0, Infinity) === rowOf(after, newY, 0, Infinity))
        lines.push(lineOf(hasSameNumbers(oldY, newY) ? ' ' : ONLY_DIGITS_CHANGED, newMap, newY, left));
      else
        for (const from of windowsOf(oldY, newY))
          lines.push(lineOf('-', oldMap, oldY, from), lineOf('+', newMap, newY, from));
      oldY++;
      newY++;
    }
  }
  return lines;
}

/** Of a tall map, only the changed rows and a few around them. */
function nearChanges(lines: string[]): string[] {
  if (lines.length <= FEW_LINES) return lines;
  const isNear = (index: number): boolean =>
    lines.slice(Math.max(0, index - CONTEXT_ROWS), index + CONTEXT_ROWS + 1).some((line) => line[0] !== ' ');
  return lines.flatMap((line, index) =>
    isNear(index) ? line : index === 0 || isNear(index - 1) ? '  …' : [],
  );
}

/** The map as the lines of a unified diff, for where pictures cannot be shown. */
export function textGrid({ after, cells, comparison }: LevelDiff): string[] {
  if (!after?.map.readable) return [];
  let lines: string[] = [];
  if (!comparison)
    lines = Array.from({ length: after.map.level.height }, (_, y) => lineOf(' ', after.map, y));
  else if (cells.before.length + cells.after.length > 0) lines = nearChanges(changedLines(comparison));
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '  …'] : lines;
}
