import { createLevel, NO_CELL, type Level } from './level.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_SIDE } from './limits.ts';
import { BUILT_IN_REGISTRY, type Registry } from './registry.ts';
import { firstFew, MOST_REPORTED, START_OF_FILE, type Finding, type ParsedMap } from './source.ts';
import { readCells } from './text/cells.ts';
import { splitLines, type Line } from './text/lines.ts';
import { placesIn } from './text/places.ts';
import { isSpaced, readPlain } from './text/plain.ts';
import { findRaggedRows } from './text/ragged.ts';
import type { Reading } from './text/reading.ts';
import { isBinary, isRichText, NO_ROWS, NOT_TEXT, pastLimit, RICH_TEXT, whyNoRows } from './text/refusals.ts';
import { findRowSlips, findSeparators } from './text/row-slips.ts';
import { cutRow } from './text/rows.ts';
import { sortLines } from './text/sort-lines.ts';
import { findStrayText } from './text/stray-text.ts';

/** The tallest map, and room for a title and legend around it. */
const MOST_LINES = MAX_SIDE + 100;

/** Whether a finding stands for a difference between our reading and the desktop game's. */
export function isRepair({ rule }: Finding): boolean {
  return rule !== 'variant-range' && rule !== 'ragged-row';
}

export function unreadableMap(registry: Registry, why: Finding): ParsedMap {
  const level = createLevel({
    registry,
    width: 0,
    height: 0,
    tiles: new Uint8Array(),
    digits: new Uint16Array(),
  });
  const places = { spanOf: () => START_OF_FILE, cellAt: () => NO_CELL };
  return {
    level,
    findings: [why],
    readable: false,
    certain: false,
    exact: false,
    layout: 'dense',
    ...places,
  };
}

/** Keeps the first few findings of each rule. The last of them counts the rest, and marks and mends them too. */
function capped(findings: readonly Finding[]): Finding[] {
  return [...new Set(findings.map(({ rule }) => rule))].flatMap((rule) => {
    const all = findings.filter((finding) => finding.rule === rule).sort((a, b) => a.offset - b.offset);
    const shown = firstFew(all, (finding) => finding);
    if (shown.length === all.length) return shown;
    const rest = all.slice(MOST_REPORTED);
    const edits = [...new Set(rest.map(({ fix }) => fix))].flatMap((fix) => fix?.edits ?? []);
    const fix = edits.length > 0 ? { title: 'Repair these', edits } : undefined;
    return shown.with(-1, { ...shown.at(-1)!, cells: rest.flatMap(({ cells }) => cells ?? []), fix });
  });
}

/** The rows whose length may be wrong only because of a faulty cell. */
function miscountedRows({ rows, width, usualWidth }: Reading, ofCells: readonly Finding[]): Set<number> {
  const miscounted = new Set<number>();
  for (const { rule, cells = [], fix } of ofCells) {
    for (const cell of cells) {
      const y = Math.floor(cell / width);
      const mayBeExtra = rule === 'unknown-tile' && !fix && rows[y].count > usualWidth;
      if (rule === 'bad-token' || mayBeExtra) miscounted.add(y);
    }
  }
  return miscounted;
}

function parseFaulty(source: string, lines: readonly Line[], registry: Registry): ParsedMap {
  const sorted = sortLines(lines, registry);
  const rows = sorted.lines.flatMap(({ kind, row }) => (kind === 'row' ? row : []));
  if (rows.length === 0) return unreadableMap(registry, whyNoRows(source));
  if (rows.length > MAX_SIDE) return unreadableMap(registry, pastLimit(source, rows[MAX_SIDE].line, 'rows'));
  const tooLong = rows.find(({ count }) => count > MAX_SIDE);
  if (tooLong) return unreadableMap(registry, pastLimit(source, tooLong.line, 'cells in a row'));

  const width = Math.max(...rows.map(({ count }) => count));
  const reading = { source, registry, rows, width, usualWidth: sorted.width, foreign: sorted.foreign };
  const filler = sorted.lines.flatMap(({ kind, line }) => (kind === 'filler' ? line : []));
  const { grid, findings: ofCells } = readCells(reading);
  const ofRows = rows.map((row, y) => findRowSlips(row, y, reading));
  const findings = [
    ...findStrayText(source, sorted),
    ...findSeparators(reading, filler),
    ...ofRows.flat(),
    ...ofCells,
  ];
  const repairs = findings.filter(isRepair);
  const certain = repairs.every(({ fix }) => fix);

  const miscounted = miscountedRows(reading, ofCells);
  const sound = rows.filter(
    ({ style }, y) => style !== 'sheet' && ofRows[y].length === 0 && !miscounted.has(y),
  );
  return {
    level: createLevel(grid),
    findings: capped([...findings, ...(sorted.foreign ? [] : findRaggedRows(reading, sound, certain))]),
    readable: true,
    certain,
    exact: repairs.length === 0,
    layout: rows.every(({ style }) => style === 'dense') ? 'dense' : 'spaced',
    ...placesIn(
      source,
      rows.map(({ line }) => line),
      width,
      (y) => rows[y],
    ),
  };
}

/** Reads a map as its author most likely meant it, and says where the text falls short of that. */
export function parseMap(text: string, registry: Registry = BUILT_IN_REGISTRY): ParsedMap {
  if (text.length > MAX_FILE_BYTES) return unreadableMap(registry, FILE_TOO_LARGE);
  const lines = splitLines(text, MOST_LINES);
  const grid = readPlain(text, lines, registry);
  if (grid) {
    return {
      level: createLevel(grid),
      findings: [],
      readable: true,
      certain: true,
      exact: true,
      layout: lines.some(isSpaced) ? 'spaced' : 'dense',
      ...placesIn(text, lines, grid.width, (y) =>
        cutRow(lines[y], isSpaced(lines[y]) ? 'spaced' : 'dense', registry),
      ),
    };
  }
  if (lines.length === 0) return unreadableMap(registry, NO_ROWS);
  if (isBinary(text)) return unreadableMap(registry, NOT_TEXT);
  if (isRichText(text)) return unreadableMap(registry, RICH_TEXT);
  if (lines.length === MOST_LINES) return unreadableMap(registry, pastLimit(text, lines[MAX_SIDE], 'rows'));
  return parseFaulty(text, lines, registry);
}

/** What a map's text means. A text that is no map gives a level without cells. */
export function readLevel(text: string, registry: Registry = BUILT_IN_REGISTRY): Level {
  return parseMap(text, registry).level;
}
