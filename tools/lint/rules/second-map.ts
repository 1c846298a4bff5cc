import type { LevelRule } from '../level-rule.ts';
import { slipCheck } from '../slip-check.ts';

const HELP = 'Put each map in a file of its own. If this is one map, close the gap.';

export const secondMap: LevelRule = {
  name: 'second-map',
  severity: 'error',
  summary: 'The file seems to hold two maps.',
  explanation:
    'Blank lines and extra spaces do not count, so the game joins the two into one grid. This is only a warning if the second part has no start of its own. Neither "wayout fmt" nor --fix changes such a file.',
  example: 'WWWWW\nWP.XW\nW...W\nWWWWW\n\nWWWWW\nWXP.W\nW...W\nWWWWW',
  check: slipCheck({
    'second map': () => ({
      message:
        'A second map starts here. A blank line or gap does not divide maps, so the game joins the two into one.',
      help: HELP,
    }),
    'second block': () => ({
      severity: 'warning',
      message:
        'This looks like a second map. A blank line or gap does not divide maps, so the game joins the two into one.',
      help: HELP,
    }),
  }),
};
