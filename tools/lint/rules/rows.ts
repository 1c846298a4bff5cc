// What can be wrong with how the rows of a map are typed, and with what stands round them.
import { tileAt } from '../../../game/level/level.ts';
import type { Slip } from '../../../game/level/source.ts';
import { plural, quoted } from '../../../game/level/words.ts';
import { slipCheck, type LevelRule, type Wording } from '../level-rule.ts';

const NO_COMMENTS = 'A map has no header or comments, so the game takes it for cells.';

function linesOfText({ part, times = 1, repair }: Slip): Wording {
  const what = quoted(part.text) + (times > 1 ? ` (and ${plural(times - 1, 'more line')})` : '');
  if (!repair)
    return {
      message: `${what} looks like text rather than a row. ${NO_COMMENTS}`,
      help: 'Remove it if it is text. If it is a row, make it as wide as the others. If the file is not a map, add it to "ignore" in wayout.config.json.',
    };
  return {
    message: `${what} is not part of the grid. ${NO_COMMENTS}`,
    help: "Remove it. A title belongs in the manifest, or in a .json file with the map's name.",
    fix: 'Remove the text',
  };
}

function margin({ part }: Slip): Wording {
  if (!part.text.startsWith('>'))
    return {
      message: `A number stands before each row. ${NO_COMMENTS}`,
      help: 'Remove the numbers.',
      fix: 'Remove the numbers',
    };
  return {
    message: `The map is quoted, as in an email or a comment: ${quoted(part.text)} stands before its rows, and the game takes that for cells.`,
    help: 'Remove the quotation marks from the start of each row.',
    fix: 'Remove the quotation marks',
  };
}

export const strayText: LevelRule = {
  name: 'stray-text',
  severity: 'error',
  summary: 'A title, comment, ruler or code fence stands in the file.',
  explanation:
    'A map has no header and no comments. The desktop game reads every line as cells, so "Level 1" adds a lever, which takes the first gate. A title belongs in the manifest or sidecar. Row numbers and the "> " of a quoted message are reported here too.',
  fix: 'Removes the text and prints what it removed, but only if the file is surely one map and the text cannot be a row.',
  example: 'Level 1\nWWWWWW\nWP..XW\nW....W\nWWWWWW',
  check: slipCheck({
    text: linesOfText,
    margin,
    note: ({ part }) => ({
      message: `The note ${quoted(part.text.trim())} follows the row. ${NO_COMMENTS}`,
      help: 'Remove it.',
      fix: 'Remove the note',
    }),
  }),
};

export const separator: LevelRule = {
  name: 'separator',
  severity: 'error',
  summary: 'Cells are divided by commas or semicolons.',
  explanation:
    'Spreadsheets save files this way. The desktop game reads each comma as a floor cell of its own. It also skips a cell that was left empty between two tabs.',
  fix: 'Puts spaces between the cells, unless some cells are empty.',
  example: 'W,W,W,W,W\nW,P,.,X,W\nW,.,.,.,W\nW,W,W,W,W',
  check: slipCheck({
    separator({ part }) {
      const name = part.text === ',' ? 'commas' : 'semicolons';
      return {
        message: `The cells are divided by ${name}, as a spreadsheet saves them, but a map divides them by spaces.`,
        help: `Replace the ${name} with spaces.`,
        fix: 'Put spaces between the cells',
      };
    },
    'empty field': (_, { level }) => ({
      message:
        'The cells are divided as a spreadsheet saves them, and this row has an empty one, which could be floor or wall.',
      help: `Fill every cell (${quoted(level.registry.floor.glyph)} is floor), and divide them by spaces.`,
    }),
  }),
};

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

export const raggedRow: LevelRule = {
  name: 'ragged-row',
  severity: 'warning',
  summary: 'A row is too short or too long, or spaces push it out of line.',
  explanation:
    'Short rows are filled with wall on the right. If a cell was left out in the middle, all the cells after it have moved left. When a few rows are longer than all the rest, those are reported instead. Spaces are not cells, so an indent or a gap moves what follows it to the left.',
  fix: 'Pads short rows with wall, which is how they are read. A file with an indent or a gap is left alone.',
  example: 'WWWWWW\nWP..XW\nW...W\nWWWWWW',
  check: slipCheck({
    'short row'({ length }) {
      const { found, wanted } = length!;
      return {
        message: `This row has ${plural(found, 'cell')} where the map has ${wanted}, so it is filled up with wall on the right.`,
        help: `Add ${plural(wanted - found, 'cell')} where the row lacks ${wanted - found > 1 ? 'them' : 'it'}.`,
        fix: 'Pad the row with wall',
      };
    },
    'long row'({ length }) {
      const { found, wanted } = length!;
      return {
        message: `This row has ${found} cells where the others have ${wanted}, so they are all filled up with wall.`,
        help: `Remove ${plural(found - wanted, 'cell')} from this row.`,
      };
    },
    indent: ({ times = 1 }, { level }) => ({
      message: `This row ${times > 1 ? `and ${times - 1} more are` : 'is'} indented, but white space before a row is ignored, so the whole row moves left.`,
      help: `Draw wall (${quoted(level.registry.wall.glyph)}) in place of the spaces, or start every row in the same column.`,
    }),
    'blank cell': (_, { level: { registry } }) => ({
      message: 'Spaces are not cells, so what follows this gap moves left.',
      help: `Fill the gap: type ${quoted(registry.floor.glyph)} for floor, or ${quoted(registry.wall.glyph)} for wall.`,
    }),
  }),
};

const JOINED = 'A blank line or gap does not divide maps, so the game joins the two into one.';
const OWN_FILES = 'Put each map in a file of its own. If this is one map, close the gap.';

export const secondMap: LevelRule = {
  name: 'second-map',
  severity: 'error',
  summary: 'The file seems to hold two maps.',
  explanation:
    'Blank lines and extra spaces do not count, so the game joins the two into one grid. This is only a warning if the second part has no start of its own. Neither "wayout fmt" nor --fix changes such a file.',
  example: 'WWWWW\nWP.XW\nW...W\nWWWWW\n\nWWWWW\nWXP.W\nW...W\nWWWWW',
  check: slipCheck({
    'second map': () => ({ message: `A second map starts here. ${JOINED}`, help: OWN_FILES }),
    'second block': () => ({
      message: `This looks like a second map. ${JOINED}`,
      help: OWN_FILES,
      severity: 'warning',
    }),
  }),
};
