// Completion: the pack's tiles, and after a glyph that takes one, its numbers.
import { CompletionItemKind, type CompletionItem, type Position } from 'vscode-languageserver';
import { NO_CELL, tileAt, type Cell } from '../../game/level/level.ts';
import { thingAt } from '../edit/words.ts';
import { isControl, numbersFor, pairAt } from '../edit/pairs.ts';
import { offsetOf, textEditOf, type OpenMap } from './positions.ts';
import { numbering } from './rename.ts';

/** Longer than the name of any tile that is worth typing out. */
const LONGEST_WORD = 40;

/** The free pair numbers, and those of pairs that still lack this end. */
function pairNumbers({ map: { level } }: OpenMap, cell: Cell): { number: number; detail: string }[] {
  return numbersFor(level, [cell]).flatMap(({ number, holder }) => {
    if (holder === undefined) return { number, detail: 'a free pair number' };
    const pair = pairAt(level, holder);
    const isWaiting = (isControl(level, cell) ? pair?.controls : pair?.panels)?.length === 0;
    return isWaiting ? { number, detail: `pairs with ${thingAt(level, holder)}` } : [];
  });
}

function numberItems(open: OpenMap, offset: number): CompletionItem[] {
  const { document, map } = open;
  const cell = map.cellAt(offset - 1);
  if (map.level.registry.literal || cell === NO_CELL || map.spanOf(cell).endOffset < offset) return [];
  const tile = tileAt(map.level, cell);
  const variants = Array.from({ length: tile.digits === 'variant' ? tile.variants : 0 }, (_, index) => ({
    number: index + 1,
    detail: `${tile.name}, variant ${index + 1}`,
  }));
  return (tile.digits === 'pair' ? pairNumbers(open, cell) : variants).map(({ number, detail }) => {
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

export function completions(open: OpenMap, position: Position): CompletionItem[] {
  const offset = offsetOf(open.document, position);
  const items = [...numberItems(open, offset), ...tileItems(open, offset)];
  return items.map((item, index) => ({ ...item, sortText: String(index).padStart(5, '0') }));
}
