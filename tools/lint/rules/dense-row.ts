// What a row without spaces cannot hold.
import { tileAt } from '../../../game/level/level.ts';
import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';
import { slipCheck } from '../slip-check.ts';

export const digitInDenseRow: LevelRule = {
  name: 'digit-in-dense-row',
  severity: 'error',
  summary: 'A row without spaces holds a digit.',
  explanation:
    'In a dense row every character is a cell, so the digit becomes floor and pushes the rest of the row to the right. A row with digits needs spaces between all of its cells.',
  fix: 'Writes the row with spaces, if joining each digit to its glyph gives the row the width of the map.',
  example: 'WWWWWW\nWP..XW\nW..T3.W\nWWWWWW',
  check: slipCheck({
    'digit in dense row'({ part, cells, repair }, { level }) {
      const owner = repair ? ` of ${quoted(tileAt(level, cells[0]).glyph + part.text)}` : '';
      return {
        message: `In a row without spaces, the ${quoted(part.text)}${owner} becomes a floor cell of its own.`,
        help: `Put spaces between all the cells of this row${repair ? '' : ', and check that it is as wide as the others'}.`,
        fix: 'Write the row with spaces',
      };
    },
  }),
};

export const spaceInDenseRow: LevelRule = {
  name: 'space-in-dense-row',
  severity: 'error',
  summary: 'A dense row has a space in it.',
  explanation:
    'One space makes the whole row spaced, and each run of characters collapses into a single cell. A space is never a floor.',
  example: 'WWWWWWWW\nWP.. .XW\nW......W\nWWWWWWWW',
  check: slipCheck({
    'space in dense row': (_, { level }) => ({
      message: 'This space makes the whole row spaced, so each run of characters collapses to one cell.',
      help: `Type ${quoted(level.registry.floor.glyph)} if it stands for floor. Otherwise remove the space, or put one between all the cells of the row.`,
    }),
  }),
};
