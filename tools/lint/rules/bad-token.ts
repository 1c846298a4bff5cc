// What can be wrong with a cell apart from its glyph.
import { tileAt } from '../../../game/level/level.ts';
import { MAX_PAIR, type Registry } from '../../../game/level/registry.ts';
import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';
import { andMore, slipCheck } from '../slip-check.ts';

function helpFor(token: string, { byGlyph }: Registry): string {
  if (/^\d/.test(token)) return 'A number goes straight after its glyph, with no space between.';
  if (/[^\P{N}\d]/u.test(token)) return 'Type the number with the plain digits 0 to 9.';
  const cells = token.slice(0, 20).match(/\D\d*/gu)!;
  return cells.every(([glyph]) => byGlyph.has(glyph))
    ? `If these are several cells, write ${quoted(cells.join(' '))}.`
    : 'Remove what does not belong.';
}

export const badToken: LevelRule = {
  name: 'bad-token',
  severity: 'error',
  summary: 'A cell of a spaced row is not a glyph with optional digits.',
  explanation: `Usually a space is missing, as in "WW". Digits must be plain ones, and a pair number runs from 1 to ${MAX_PAIR}.`,
  example: 'W W W W W\nW P . X W\nW . .. W\nW W W W W',
  check: slipCheck({
    'not a cell': (slip, { level }) => ({
      message: `${quoted(slip.part.text)} is not a cell: that is one glyph, and then digits at most.${andMore(slip)}`,
      help: helpFor(slip.part.text, level.registry),
    }),
    'no such pair': (slip, { level }) => ({
      message: `${quoted(slip.part.text)} has a pair number outside 1 to ${MAX_PAIR}.${andMore(slip)}`,
      help: `Use a number in that range, or a bare ${quoted(tileAt(level, slip.cells[0]).glyph)}, which pairs by reading order.`,
    }),
  }),
};

export const variantRange: LevelRule = {
  name: 'variant-range',
  severity: 'warning',
  summary: 'A tile has no such variant.',
  explanation: 'The digits are ignored, and the first variant is drawn.',
  example: 'W W W W   W\nW P . X   W\nW . . T99 W\nW W W W   W',
  check: slipCheck({
    'no such variant'(slip, { level }) {
      const { name, glyph, variants } = tileAt(level, slip.cells[0]);
      const typed = quoted(slip.part.text);
      return variants > 1
        ? {
            message: `The ${name} has variants 1 to ${variants}, so ${typed} is drawn as the first.${andMore(slip)}`,
            help: 'Choose a variant in that range.',
          }
        : {
            message: `The ${name} has no variants, so the digits of ${typed} mean nothing.${andMore(slip)}`,
            help: `Write ${quoted(glyph)}.`,
          };
    },
  }),
};
