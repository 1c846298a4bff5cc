// Between the loader's offsets, which leave out a byte-order mark, and the editor's lines and UTF-16 columns.
import type { Position, Range, TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { NO_CELL, type Cell } from '../../game/level/level.ts';
import type { Edit, ParsedMap, Span } from '../../game/level/source.ts';

export const BYTE_ORDER_MARK = '\ufeff';

export function withoutMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** A map that is open in the editor. */
export interface OpenMap {
  readonly document: TextDocument;
  readonly map: ParsedMap;
}

function markLength(document: TextDocument): number {
  return Number(document.getText().startsWith(BYTE_ORDER_MARK));
}

export function rangeOf(document: TextDocument, span: Pick<Span, 'offset' | 'endOffset'>): Range {
  const at = (offset: number): Position => document.positionAt(offset + markLength(document));
  return { start: at(span.offset), end: at(span.endOffset) };
}

export function offsetOf(document: TextDocument, position: Position): number {
  return Math.max(0, document.offsetAt(position) - markLength(document));
}

export function textEditOf(document: TextDocument, edit: Edit): TextEdit {
  return { range: rangeOf(document, edit), newText: edit.text };
}

/** The edits that leave a document with just this text. */
export function replaceAll(document: TextDocument, newText: string): TextEdit[] {
  const old = document.getText();
  const range = { start: document.positionAt(0), end: document.positionAt(old.length) };
  return newText === old ? [] : [{ range, newText }];
}

export function rangeOfCell({ document, map }: OpenMap, cell: Cell): Range {
  return rangeOf(document, map.spanOf(cell));
}

/** The cell that a cursor is on, or at the end of. */
export function cellUnder({ document, map }: OpenMap, position: Position): Cell | undefined {
  const offset = offsetOf(document, position);
  const cell = map.cellAt(offset);
  if (cell === NO_CELL) return undefined;
  const span = map.spanOf(cell);
  return offset >= span.offset && offset <= span.endOffset ? cell : undefined;
}
