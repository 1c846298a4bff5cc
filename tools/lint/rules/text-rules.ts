// Rules about how a map is typed. The parser finds these as it reads.
import { FILE_LIMIT_IN_WORDS, MAX_SIDE } from '../../../game/level/limits.ts';
import { MAX_PAIR } from '../../../game/level/registry.ts';
import type { TextRule } from '../../../game/level/source.ts';
import type { Rule } from '../diagnostic.ts';

export const TEXT_RULES: { readonly [Name in TextRule]: Rule & { name: Name } } = {
  'empty-map': {
    name: 'empty-map',
    severity: 'error',
    summary: 'The file has no rows.',
    explanation:
      'Every .txt file in a pack is taken for a level. If this one is a note or a licence, give it another extension or add it to "ignore" in wayout.config.json.',
  },
  'too-large': {
    name: 'too-large',
    severity: 'error',
    summary: 'A map or JSON file is past a limit.',
    explanation: `A map has at most ${MAX_SIDE} rows of ${MAX_SIDE} cells, and a file at most ${FILE_LIMIT_IN_WORDS}. Nothing else in it is checked.`,
  },
  'unknown-tile': {
    name: 'unknown-tile',
    severity: 'error',
    summary: 'A character is not a tile.',
    explanation:
      'The desktop game reads it as floor without a word, so a mistyped wall is a hole and a mistyped key is gone. The likely tile is suggested.',
    fix: 'Raises a lower-case letter. Removes an invisible character, or spells out an ellipsis, if the row then has the width of the map.',
    example: 'WWWWWWW\nWP.k.XW\nW.....W\nWWWWWWW',
  },
  'stray-text': {
    name: 'stray-text',
    severity: 'error',
    summary: 'A title, comment, ruler or code fence stands in the file.',
    explanation:
      'A map has no header and no comments. The desktop game reads every line as cells: "Level 1" adds a lever, which takes the first gate. A title belongs in the manifest or sidecar.',
    fix: 'Removes the text, unless it could be a row.',
    example: 'Level 1\nWWWWWW\nWP..XW\nW....W\nWWWWWW',
  },
  separator: {
    name: 'separator',
    severity: 'error',
    summary: 'Cells are divided by commas or semicolons.',
    explanation: 'Spreadsheets save this way. The desktop game reads each comma as a floor cell of its own.',
    fix: 'Puts spaces between the cells, unless some are empty.',
    example: 'W,W,W,W,W\nW,P,.,X,W\nW,.,.,.,W\nW,W,W,W,W',
  },
  'digit-in-dense-row': {
    name: 'digit-in-dense-row',
    severity: 'error',
    summary: 'A row without spaces holds a digit.',
    explanation:
      'In a dense row every character is a cell, so the digit becomes floor and pushes the rest of the row to the right. A row with digits needs spaces between all of its cells.',
    fix: 'Writes the row with spaces, if joining each digit to its glyph gives the row the width of the map.',
    example: 'WWWWWW\nWP..XW\nW..T3.W\nWWWWWW',
  },
  'space-in-dense-row': {
    name: 'space-in-dense-row',
    severity: 'error',
    summary: 'A dense row has a space in it.',
    explanation:
      'One space makes the whole row spaced, and each run of characters collapses into a single cell. A space is never a floor.',
    example: 'WWWWWWWW\nWP.. .XW\nW......W\nWWWWWWWW',
  },
  'bad-token': {
    name: 'bad-token',
    severity: 'error',
    summary: 'A cell of a spaced row is not a glyph with optional digits.',
    explanation: `Usually a space is missing, as in "WW". Digits must be plain ones, and a pair number runs from 1 to ${MAX_PAIR}.`,
    example: 'W W W W W\nW P . X W\nW . .. W\nW W W W W',
  },
  'variant-range': {
    name: 'variant-range',
    severity: 'warning',
    summary: 'A tile has no such variant.',
    explanation: 'The digits are ignored, and the first variant is drawn.',
    example: 'W W W W   W\nW P . X   W\nW . . T99 W\nW W W W   W',
  },
  'ragged-row': {
    name: 'ragged-row',
    severity: 'warning',
    summary: 'A row is shorter than the others.',
    explanation:
      'Short rows are filled with wall on the right. If a cell was left out in the middle, all after it have moved left. When a few rows are longer than all the rest, those are reported instead.',
    fix: 'Pads short rows with wall, which is how they are read, unless spaces stand where the cells are missing.',
    example: 'WWWWWW\nWP..XW\nW...W\nWWWWWW',
  },
};
