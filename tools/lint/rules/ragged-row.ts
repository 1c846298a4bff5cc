import type { Registry } from '../../../game/level/registry.ts';
import { plural, quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';
import { slipCheck } from '../slip-check.ts';

function fillers({ floor, wall }: Registry): string {
  return `${quoted(floor.glyph)} for floor, or ${quoted(wall.glyph)} for wall`;
}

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
    'blank cell': (_, { level }) => ({
      message: 'Spaces are not cells, so what follows this gap moves left.',
      help: `Fill the gap: type ${fillers(level.registry)}.`,
    }),
  }),
};
