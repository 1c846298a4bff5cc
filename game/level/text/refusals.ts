// Why a text cannot be read as a map at all.
import { MAX_SIDE } from '../limits.ts';
import { START_OF_FILE, type Finding } from '../source.ts';
import { spanOfLine, type Line } from './lines.ts';

export const NO_ROWS: Finding = {
  ...START_OF_FILE,
  rule: 'empty-map',
  message: 'The file has no rows.',
  help: 'Draw a map in it, one row a line, or delete it.',
};

const ONLY_TEXT: Finding = {
  ...NO_ROWS,
  message: 'The file holds text but no rows of tiles, and every .txt file in a pack is a level.',
  help: 'If it is not a map, give it another extension, or add its path, such as "levels/notes.txt", to "ignore" in wayout.config.json.',
};

const ONLY_JSON: Finding = {
  ...NO_ROWS,
  message: 'The file holds JSON, not rows of tiles.',
  help: 'The name of a manifest or sidecar ends in .json, with no .txt after it. A Tiled map needs "wayout import".',
};

export function whyNoRows(text: string): Finding {
  return /^\s*\{\s*"/.test(text) ? ONLY_JSON : ONLY_TEXT;
}

export const RICH_TEXT: Finding = {
  ...START_OF_FILE,
  rule: 'unknown-tile',
  message: 'The file is rich text (RTF), as TextEdit and WordPad save it.',
  help: 'Save it as plain text in UTF-8. In TextEdit, choose Format > Make Plain Text first.',
};

export function isRichText(text: string): boolean {
  return text.startsWith('{\\rtf');
}

export const NOT_TEXT: Finding = {
  ...START_OF_FILE,
  rule: 'unknown-tile',
  message: 'The file is full of NUL bytes: it is UTF-16 without a byte-order mark, or not text at all.',
  help: 'Save it as plain text in UTF-8.',
};

/** A stray NUL is only an invisible character. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 1000);
  const nuls = sample.split('\0').length - 1;
  return nuls * 4 > sample.length || (nuls > 0 && sample.includes('\ufffd'));
}

export function pastLimit(source: string, line: Line, what: 'rows' | 'cells in a row'): Finding {
  return {
    ...spanOfLine(source, { ...line, text: line.text.slice(0, MAX_SIDE) }),
    rule: 'too-large',
    message: `The map has more than ${MAX_SIDE} ${what}; the limit is ${MAX_SIDE}×${MAX_SIDE} cells.`,
    help: 'Make it smaller, or split it into several levels.',
  };
}
