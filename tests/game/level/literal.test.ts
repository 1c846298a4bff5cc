import { describe, expect, test } from 'vitest';
import { cellAt } from '../../../game/level/level.ts';
import { isOutside } from '../../../game/level/outside.ts';
import { parseMap, readLevel } from '../../../game/level/parse.ts';
import { createRegistry, type Role } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { paint, plainBrush } from '../../../tools/edit/paint.ts';
import { formatMap } from '../../../tools/lint/format.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { fixMap } from '../../support/maps.ts';

const registryOf = (roles: Record<string, Role>) =>
  createRegistry({ desktop: false, tiles: Object.entries(roles).map(([glyph, role]) => ({ glyph, role })) });
const SPACES = registryOf({
  '#': 'wall',
  ' ': 'floor',
  '@': 'start',
  '>': 'exit',
  '/': 'lever',
  '+': 'gate',
});
const DIGITS = registryOf({ 1: 'wall', 0: 'floor', 2: 'start', 3: 'exit' });
const SOLID = registryOf({ ' ': 'wall', '.': 'floor', '@': 'start', '>': 'exit' });

const text = (...rows: string[]) => `${rows.join('\n')}\n`;
const found = (map: string, registry = SPACES) =>
  lintMap(map, { registry }).diagnostics.map(({ line, column, rule }) => `${line}:${column} ${rule}`);
const SHAPED = text('  ####', '###  ####', '#@ /+  >#', '# #######', '###');

describe('a space or a digit as a glyph', () => {
  test.each([
    ['a room', text('#######', '#@  # #', '#    >#', '#######'), SPACES, 7],
    ['an indented and ragged shape', SHAPED, SPACES, 9],
    ['rows that look spaced', text('#######', '# @ > #', '# # # #', '#######'), SPACES, 7],
    ['an exit with space beyond it', text('######', '#@ ###', '#  >', '####'), SPACES, 6],
    ['digits', text('11111', '12031', '11111'), DIGITS, 5],
    ['solid space, with an empty row', text(' ', ' @.>', '', ' ..').slice(2), SOLID, 4],
  ])('%s is read as it is drawn, and fmt keeps it', (_, map, registry, width) => {
    const parsed = parseMap(map, registry);
    expect([parsed.level.width, parsed.level.height]).toEqual([width, map.split('\n').length - 1]);
    expect(found(map, registry)).toEqual(registry === SOLID ? ['1:2 open-border'] : []);
    expect(formatMap(parsed).text).toBe(map);
    expect(writeLevel(parsed.level)).toBe(map);
    expect(formatMap(parseMap(`\r\n${map.replaceAll('\n', '   \r\n')}`, registry)).text).toBe(map);
  });

  test('the space round the wall is outside, until a wall is drawn round it', () => {
    const level = readLevel(SHAPED, SPACES);
    const outside = (grid = level) => [...grid.tiles.keys()].filter((cell) => isOutside(grid, cell));
    expect(outside()).toEqual([0, 1, 6, 7, 8, 39, 40, 41, 42, 43, 44]);
    const opened = paint(level, [cellAt(level, 1, 1)], plainBrush(SPACES.floor));
    expect(outside(opened)).not.toContain(0);
    expect(outside(paint(opened, [cellAt(level, 1, 1)], plainBrush(SPACES.wall)))).toEqual(outside());
  });

  test('a gap in the wall is reported at the gap', () => {
    expect(found(text('    ####', '  ###  #', '    @ >#', '  ######'))).toEqual(['3:3 open-border']);
    expect(found(text('########', '#@  >#', '## ###', '', '#').replace('\n\n', '\n'))).toEqual([
      '3:3 open-border',
    ]);
  });

  test('a tab, a number and a gap between digits are named', () => {
    expect(found(text('######', '#@\t >#', '######'))).toEqual(['2:3 unknown-tile']);
    expect(found(text('######', '#@/2>#', '######'))).toEqual(['2:4 unknown-tile']);
    expect(found(text('11111', '12 31', '11111'), DIGITS)).toEqual(['2:3 unknown-tile']);
  });

  test('--fix removes a title and keeps the indents', () => {
    expect(fixMap(`; Level 1\n${SHAPED}`, { registry: SPACES })).toBe(SHAPED);
  });

  test('pairs cannot be numbered', () => {
    expect(formatMap(parseMap(SHAPED, SPACES), { numberPairs: true }).text).toBeUndefined();
  });
});
