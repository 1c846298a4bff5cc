import { cellAt, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { firstFew } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';

/** Once round the edge, clockwise from the top left corner. */
function edgeCells(level: Level): Cell[] {
  const [right, bottom] = [level.width - 1, level.height - 1];
  const cells = new Set<Cell>();
  for (let x = 0; x <= right; x++) cells.add(x);
  for (let y = 0; y <= bottom; y++) cells.add(cellAt(level, right, y));
  for (let x = right; x >= 0; x--) cells.add(cellAt(level, x, bottom));
  for (let y = bottom; y >= 0; y--) cells.add(cellAt(level, 0, y));
  return [...cells];
}

/** Each stretch of open edge is one hole. */
function holesOf(level: Level): Cell[][] {
  const { reached } = reachOf(level);
  const holes: Cell[][] = [[]];
  for (const cell of edgeCells(level)) {
    if (reached[cell] && roleAt(level, cell) !== 'exit') holes.at(-1)!.push(cell);
    else if (holes.length === 1 || holes.at(-1)!.length > 0) holes.push([]);
  }
  if (holes.length > 1) holes[0].push(...holes.pop()!);
  return holes.filter(({ length }) => length > 0).map((hole) => hole.sort((a, b) => a - b));
}

export const openBorder: LevelRule = {
  name: 'open-border',
  severity: 'error',
  summary: 'The hero can reach the edge of the map.',
  explanation:
    'In the desktop game nothing stops the hero there: they walk off the map and round any gate. Only the exit may lie open on the edge.',
  example: 'WWWWWW\nWP..XW\nW.....\nWWWWWW',
  check: ({ level, at }) =>
    firstFew(holesOf(level), (hole) => ({
      ...at(...hole),
      message:
        `The hero can reach the edge of the map here${hole.length > 1 ? `, along ${hole.length} cells` : ''}.` +
        (isDesktopMap(level) ? ' In the desktop game they can walk off it.' : ''),
      help: `Close the border with wall (${quoted(level.registry.wall.glyph)}).`,
    })),
};
