// Hover, definition and references.
import type { Hover, Location } from 'vscode-languageserver';
import { tileAt, type Cell, type Level } from '../../game/level/level.ts';
import { firstNamed } from '../../game/level/words.ts';
import { cellReport, thingAt } from '../edit/words.ts';
import { cellsOf, otherEnds, pairAt } from '../edit/pairs.ts';
import { rangeOfCell, type OpenMap } from './positions.ts';

const MOST_NAMED = 6;

function wiringInWords(level: Level, cell: Cell): string {
  const pair = pairAt(level, cell);
  if (!pair) return '';
  const ends = otherEnds(pair, cell);
  const [isControl, does] = [pair.controls.includes(cell), `${pair.verb}s`];
  if (ends.length === 0) return isControl ? `It ${does} nothing.` : `Nothing ${does} it.`;
  const names = firstNamed(ends, MOST_NAMED, (end) => thingAt(level, end)).join('; ');
  const link = `${isControl ? `It ${does}` : `What ${does} it:`} ${names}.`;
  const order = pair.isByOrder ? ' They have no number, so they pair in reading order.' : '';
  return `${link}${order}${pair.style ? ` Their mark is the ${pair.style.name}.` : ''}`;
}

/** Plain text, as the names and descriptions of tiles come from the pack. */
export function hover(open: OpenMap, cell: Cell): Hover {
  const { level } = open.map;
  const parts = [cellReport(level, cell), wiringInWords(level, cell), tileAt(level, cell).description];
  const value = parts.filter(Boolean).join('\n\n');
  return { contents: { kind: 'plaintext', value }, range: rangeOfCell(open, cell) };
}

function locationsOf(open: OpenMap, cells: readonly Cell[]): Location[] {
  return cells.map((cell) => ({ uri: open.document.uri, range: rangeOfCell(open, cell) }));
}

export function definition(open: OpenMap, cell: Cell): Location[] {
  const pair = pairAt(open.map.level, cell);
  return locationsOf(open, pair ? otherEnds(pair, cell) : []);
}

export function references(open: OpenMap, cell: Cell): Location[] {
  const pair = pairAt(open.map.level, cell);
  return locationsOf(open, pair ? cellsOf(pair) : []);
}
