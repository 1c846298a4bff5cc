// Quirks of the desktop game, which wayout itself does not have.
import {
  cellAt,
  cellsWithRole,
  cellX,
  cellY,
  NO_CELL,
  roleAt,
  tileAt,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import { CELL_PIXELS } from '../../../game/level/rules.ts';
import { firstFew, spanInText, START_OF_FILE } from '../../../game/level/source.ts';
import { REPLACEMENT_CHARACTER, type DecodedText } from '../decode.ts';
import type { LevelRule } from '../level-rule.ts';
import type { Rule } from '../rule.ts';

export const desktopEncoding: Rule<DecodedText> = {
  name: 'desktop-encoding',
  severity: 'warning',
  desktopOnly: true,
  summary: 'The file is not plain UTF-8.',
  explanation:
    'wayout reads a byte-order mark and UTF-16 correctly. The desktop game does not: it shifts the first row, loses the manifest or crashes.',
  fix: 'Saves the file as UTF-8 without a mark, unless it has bytes whose meaning is unknown.',
  check({ text, encoding }) {
    const help = 'Save the file as UTF-8, without a byte-order mark (BOM).';
    if (text.includes(REPLACEMENT_CHARACTER)) {
      const span = spanInText(text, text.indexOf(REPLACEMENT_CHARACTER), 1);
      const message = 'This character is not UTF-8; the file may have been saved as ANSI or Latin-1.';
      return [{ ...span, message, help }];
    }
    if (encoding === 'utf-8') return [];
    const message =
      encoding === 'utf-16'
        ? 'The file is saved as UTF-16, which the desktop game cannot read.'
        : 'The file starts with a byte-order mark, which the desktop game misreads.';
    // Text is always written as plain UTF-8, so there is nothing to edit.
    const fix = { title: 'Save as plain UTF-8', edits: [] };
    return [{ ...START_OF_FILE, message, help, fix }];
  },
};

/** Pixels from a cell's top left corner. */
type Range = readonly [from: number, to: number];

/** Where the desktop game puts each unit's body, the same on both axes. */
const SPAWN_BOXES: Record<string, Range> = { start: [52, 108], chaser: [61, 131], boss: [69, 219] };
const WALL_BOX: Record<'x' | 'y', Range> = { x: [0, CELL_PIXELS], y: [4, 60] };
const PROP_BOX: Record<'x' | 'y', Range> = { x: [5, 59], y: [28, 60] };

function overlaps(body: Range, box: Range, cellsAway: number): boolean {
  return body[0] < box[1] + cellsAway * CELL_PIXELS && box[0] + cellsAway * CELL_PIXELS < body[1];
}

/** The first solid cell that the unit's body would be spawned in. */
function obstacleAtSpawn(level: Level, unit: Cell): Cell {
  const body = SPAWN_BOXES[roleAt(level, unit)];
  for (let dy = 0; dy * CELL_PIXELS < body[1]; dy++) {
    for (let dx = 0; dx * CELL_PIXELS < body[1]; dx++) {
      const cell = cellAt(level, cellX(level, unit) + dx, cellY(level, unit) + dy);
      if (cell === NO_CELL || !tileAt(level, cell).solid) continue;
      const box = roleAt(level, cell) === 'prop' ? PROP_BOX : WALL_BOX;
      if (overlaps(body, box.x, dx) && overlaps(body, box.y, dy)) return cell;
    }
  }
  return NO_CELL;
}

export const desktopSpawn: LevelRule = {
  name: 'desktop-spawn',
  severity: 'warning',
  desktopOnly: true,
  summary: 'The desktop game would spawn a unit inside something solid.',
  explanation:
    'It places units down and to the right of their cell, and throws them through whatever they overlap. Keep clear the 2×2 cells from the start, the 3×2 from a chaser and the 4×4 from the boss.',
  example: 'WWWWWW\nWX..PW\nW....W\nWWWWWW',
  check({ level, at, name, related }) {
    const units = [level.start, level.boss, ...cellsWithRole(level, 'chaser')];
    const stuck = units.filter((unit) => unit !== NO_CELL && obstacleAtSpawn(level, unit) !== NO_CELL);
    return firstFew(stuck, (unit) => {
      const obstacle = obstacleAtSpawn(level, unit);
      const who = unit === level.start ? 'hero' : tileAt(level, unit).name;
      return {
        ...at(unit),
        message: `The desktop game spawns the ${who} down and right of this cell, inside ${name(obstacle)}, and throws it through.`,
        help: `Move the ${tileAt(level, unit).name} up or left, or clear that cell.`,
        related: [related(obstacle, 'in the way')],
      };
    });
  },
};
