// Gives a pair another number and makes room for it in the rows, and completes tiles and their numbers.
import {
  CompletionItemKind,
  LSPErrorCodes,
  ResponseError,
  type CompletionItem,
  type CompletionParams,
  type Range,
  type RenameParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { cellY, NO_CELL, tileAt, type Cell, type Level } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { MAX_PAIR } from '../../game/level/registry.ts';
import type { Edit, ParsedMap } from '../../game/level/source.ts';
import { capitalised } from '../../game/level/words.ts';
import { cellsOf, isControl, numbersFor, pairAt, type Pair } from '../edit/pairs.ts';
import { thingAt } from '../edit/words.ts';
import { offsetOf, rangeOfCell, textEditOf, withoutMark, type OpenMap } from './positions.ts';

export function refuse(message: string): never {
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
function numbering(map: ParsedMap, cells: readonly Cell[], number: number): Edit[] {
  const tokens = new Map(cells.map((cell) => [cell, tileAt(map.level, cell).glyph + number]));
  const rows = new Set(cells.map((cell) => cellY(map.level, cell)));
  return [...rows].flatMap((y) => editsInRow(map, y, tokens));
}

function pairToRename(level: Level, cell: Cell): Pair {
  if (level.registry.literal) refuse('With these tiles each character is a cell, so pairs have no numbers.');
  return pairAt(level, cell) ?? refuse(`${capitalised(thingAt(level, cell))} has no pair to renumber.`);
}

export function prepareRename(open: OpenMap, cell: Cell): { range: Range; placeholder: string } {
  const pair = pairToRename(open.map.level, cell);
  const free = numbersFor(open.map.level, cellsOf(pair)).find(({ holder }) => holder === undefined);
  return { range: rangeOfCell(open, cell), placeholder: String(pair.number || (free?.number ?? '')) };
}

/** The new name is a number, with or without a glyph of the pair before it. */
export function rename({ document, map }: OpenMap, cell: Cell, { newName }: RenameParams): WorkspaceEdit {
  const { level } = map;
  const cells = cellsOf(pairToRename(level, cell));
  const glyphs = new Set(['', ...cells.map((each) => tileAt(level, each).glyph)]);
  const numbers = numbersFor(level, cells);
  const { number, holder } =
    numbers.find((each) => [...glyphs].some((glyph) => newName.trim() === glyph + each.number)) ??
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

/** Longer than the name of any tile that is worth typing out. */
const LONGEST_WORD = 40;

/** The free pair numbers, and those of pairs that still lack this end. */
function pairNumbers(level: Level, cell: Cell): { number: number; detail: string }[] {
  return numbersFor(level, [cell]).flatMap(({ number, holder }) => {
    if (holder === undefined) return { number, detail: 'a free pair number' };
    const pair = pairAt(level, holder);
    const isWaiting = (isControl(level, cell) ? pair?.controls : pair?.panels)?.length === 0;
    return isWaiting ? { number, detail: `pairs with ${thingAt(level, holder)}` } : [];
  });
}

function numberItems({ document, map }: OpenMap, offset: number): CompletionItem[] {
  const cell = map.cellAt(offset - 1);
  if (map.level.registry.literal || cell === NO_CELL || map.spanOf(cell).endOffset < offset) return [];
  const tile = tileAt(map.level, cell);
  const variants = Array.from({ length: tile.digits === 'variant' ? tile.variants : 0 }, (_, index) => ({
    number: index + 1,
    detail: `${tile.name}, variant ${index + 1}`,
  }));
  return (tile.digits === 'pair' ? pairNumbers(map.level, cell) : variants).map(({ number, detail }) => {
    const edits = numbering(map, [cell], number);
    const own = edits.find((edit) => edit.offset === map.spanOf(cell).offset);
    return {
      label: tile.glyph + number,
      kind: CompletionItemKind.Value,
      detail,
      textEdit: own && textEditOf(document, own),
      additionalTextEdits: edits.filter((edit) => edit !== own).map((edit) => textEditOf(document, edit)),
    };
  });
}

/** A name that has been begun, such as `lev`, gives way to the glyph. */
function tileItems({ document, map }: OpenMap, offset: number): CompletionItem[] {
  const { tiles, byGlyph, outside } = map.level.registry;
  const [word] = /[a-z]*$/.exec(map.source.slice(Math.max(0, offset - LONGEST_WORD), offset))!;
  const begun = [...word].every((letter) => byGlyph.has(letter)) ? '' : word;
  return tiles
    .filter((tile) => tile !== outside)
    .map(({ glyph, name, description }) => ({
      label: glyph,
      labelDetails: { description: name },
      kind: CompletionItemKind.EnumMember,
      detail: name,
      documentation: description,
      filterText: `${name} ${glyph}`,
      textEdit: textEditOf(document, { offset: offset - begun.length, endOffset: offset, text: glyph }),
    }));
}

export function completions(open: OpenMap, { position }: CompletionParams): CompletionItem[] {
  const offset = offsetOf(open.document, position);
  const items = [...numberItems(open, offset), ...tileItems(open, offset)];
  return items.map((item, index) => ({ ...item, sortText: String(index).padStart(5, '0') }));
}
