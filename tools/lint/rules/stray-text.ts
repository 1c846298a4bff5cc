import type { Slip } from '../../../game/level/source.ts';
import { plural, quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';
import { slipCheck, type Wording } from '../slip-check.ts';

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
  return part.text.startsWith('>')
    ? {
        message: `The map is quoted, as in an email or a comment: ${quoted(part.text)} stands before its rows, and the game takes that for cells.`,
        help: 'Remove the quotation marks from the start of each row.',
        fix: 'Remove the quotation marks',
      }
    : {
        message: `A number stands before each row. ${NO_COMMENTS}`,
        help: 'Remove the numbers.',
        fix: 'Remove the numbers',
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
