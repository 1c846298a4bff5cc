import { oncePerLevel } from '../../../game/level/level.ts';
import { firstFew } from '../../../game/level/source.ts';
import { wiringOf, type Panel } from '../../../game/level/wiring.ts';
import { listed } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';

/** The panels whose cells disagree, each with all of its numbers. */
export const mixedPanelsOf = oncePerLevel((level): { panel: Panel; pairs: number[] }[] =>
  wiringOf(level)
    .panels.filter(
      ({ pair, cells }) => pair && cells.some((cell) => level.digits[cell] && level.digits[cell] !== pair),
    )
    .map((panel) => ({
      panel,
      pairs: [...new Set(panel.cells.map((cell) => level.digits[cell]))].filter(Boolean),
    })),
);

export const mixedPanel: LevelRule = {
  name: 'mixed-panel',
  severity: 'error',
  summary: 'Gates that touch have different numbers.',
  explanation:
    'Gates that touch are one panel, and a panel has one number. The others are ignored, so their triggers do not open it.',
  example: 'W W W  W  W W\nW P .  G2 X W\nW . L2 G3 . W\nW W W  W  W W',
  check: ({ level, at, related }) =>
    firstFew(mixedPanelsOf(level), ({ panel: { cells, pair }, pairs }) => ({
      ...at(cells.find((cell) => level.digits[cell] && level.digits[cell] !== pair)!),
      cells,
      message: `These gates touch, so they are one panel, but they are numbered ${listed(pairs.slice(0, 9).map(String))}. Only ${pair} counts.`,
      help: 'Give them one number, or put a wall between them.',
      related: [
        related(
          cells.find((cell) => level.digits[cell] === pair)!,
          'the number that counts',
        ),
      ],
    })),
};
