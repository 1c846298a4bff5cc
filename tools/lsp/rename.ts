// Gives a pair another number, and makes room for it in the rows.
import { ResponseError, LSPErrorCodes, type Range, type WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { cellY, tileAt, type Cell } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { MAX_PAIR } from '../../game/level/registry.ts';
import type { Edit, ParsedMap } from '../../game/level/source.ts';
import { capitalised } from '../../game/level/words.ts';
import { thingAt } from '../edit/words.ts';
import { cellsOf, numbersFor, pairAt, type Pair } from '../edit/pairs.ts';
import { rangeOfCell, textEditOf, withoutMark, type OpenMap } from './positions.ts';

function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

/** A dense row gains spaces, as digits need them. In a spaced one, padding gives way so that columns stay put. */
function editsInRow(map: ParsedMap, y: number, tokens: ReadonlyMap<Cell, string>): Edit[] {
  const { source, level } = map;
  const row = Array.from({ length: level.width }, (_, x) => map.spanOf(y * level.width + x));
  const spans = row.filter(({ offset, endOffset }) => endOffset > offset);
  return spans.flatMap(({ offset, endOffset: end }, x): Edit | [] => {
    const next = spans.at(x + 1)?.offset;
    const endOffset = next ?? end;
    const token = tokens.get(y * level.width + x);
    const gap = source.slice(end, endOffset);
    if (token === undefined && (gap !== '' || next === undefined)) return [];
    const typed = token ?? source.slice(offset, end);
    const isPadded = next !== undefined && /^ *$/.test(gap);
    return { offset, endOffset, text: isPadded ? `${typed} `.padEnd(endOffset - offset) : typed + gap };
  });
}

/** The edits that put a number after each of these cells. */
export function numbering(map: ParsedMap, cells: readonly Cell[], number: number): Edit[] {
  const tokens = new Map(cells.map((cell) => [cell, tileAt(map.level, cell).glyph + number]));
  const rows = new Set(cells.map((cell) => cellY(map.level, cell)));
  return [...rows].flatMap((y) => editsInRow(map, y, tokens));
}

function pairToRename({ map: { level } }: OpenMap, cell: Cell): Pair {
  if (level.registry.literal) refuse('With these tiles each character is a cell, so pairs have no numbers.');
  return pairAt(level, cell) ?? refuse(`${capitalised(thingAt(level, cell))} has no pair to renumber.`);
}

export function prepareRename(open: OpenMap, cell: Cell): { range: Range; placeholder: string } {
  const pair = pairToRename(open, cell);
  const free = numbersFor(open.map.level, cellsOf(pair)).find(({ holder }) => holder === undefined);
  return { range: rangeOfCell(open, cell), placeholder: String(pair.number || (free?.number ?? '')) };
}

/** The new name is a number, with or without a glyph of the pair before it. */
export function rename(open: OpenMap, cell: Cell, name: string): WorkspaceEdit {
  const { document, map } = open;
  const { level } = map;
  const cells = cellsOf(pairToRename(open, cell));
  const glyphs = new Set(['', ...cells.map((each) => tileAt(level, each).glyph)]);
  const numbers = numbersFor(level, cells);
  const { number, holder } =
    numbers.find((each) => [...glyphs].some((glyph) => name.trim() === glyph + each.number)) ??
    refuse(`Give a pair number from 1 to ${MAX_PAIR}.`);
  if (holder !== undefined) {
    const free = numbers.filter((each) => each.holder === undefined).map((each) => each.number);
    refuse(`Pair ${number} is taken by ${thingAt(level, holder)}. Free: ${free.join(', ') || 'none'}.`);
  }

  const edits = numbering(map, cells, number).map((edit) => textEditOf(document, edit));
  const text = withoutMark(TextDocument.applyEdits(document, edits));
  const after = parseMap(text, level.registry).level;
  const digits = level.digits.slice();
  for (const each of cells) digits[each] = number;
  if (String([after.width, after.tiles, after.digits]) !== String([level.width, level.tiles, digits]))
    refuse('With a number in these rows, the map would no longer read the same.');
  return { changes: { [document.uri]: edits } };
}
