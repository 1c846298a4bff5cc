import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';
import { slipCheck } from '../slip-check.ts';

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
