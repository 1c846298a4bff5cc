// How the editor names places and things. Rows and columns count cells, from 1.
import { groupedBy } from '../../game/level/collections.ts';
import { tileAt, type Cell, type Grid } from '../../game/level/level.ts';
import type { PaletteGroup, Registry, Tile } from '../../game/level/registry.ts';
import { capitalised, listed, plural } from '../../game/level/words.ts';
import type { Severity } from '../lint/diagnostic.ts';
import { gridPlaceOf, inWords } from '../lint/level-rule.ts';
import { brushAt, type Brush } from './paint.ts';

const GROUP_TITLES: Record<PaletteGroup, string> = {
  terrain: 'Terrain',
  special: 'Start and exit',
  hazard: 'Locks and traps',
  puzzle: 'Puzzles',
  enemy: 'Enemies',
  prop: 'Props',
};

/** The tiles that can be typed, in those groups that have any. */
export function tileGroups({ byGlyph }: Registry): { title: string; tiles: Tile[] }[] {
  return Object.entries(GROUP_TITLES)
    .map(([group, title]) => ({ title, tiles: [...byGlyph.values()].filter((tile) => tile.group === group) }))
    .filter(({ tiles }) => tiles.length > 0);
}

export function placeName(grid: Grid, cell: Cell): string {
  return inWords(gridPlaceOf(grid, cell));
}

export function brushName({ tile, digits }: Brush): string {
  return digits ? `${tile.name}, ${tile.digits === 'pair' ? 'pair' : 'variant'} ${digits}` : tile.name;
}

/** Such as "the lever at row 3, column 5". */
export function thingAt(grid: Grid, cell: Cell): string {
  return `the ${tileAt(grid, cell).name} at ${placeName(grid, cell)}`;
}

/** Such as "Row 3, column 5: lever, pair 2". */
export function cellReport(grid: Grid, cell: Cell): string {
  return `${capitalised(placeName(grid, cell))}: ${brushName(brushAt(grid, cell))}`;
}

/** Such as "exit, crate × 2". */
export function tileTally(grid: Grid, cells: Iterable<Cell>): string {
  const kinds = groupedBy(cells, (cell) => tileAt(grid, cell).name);
  return [...kinds].map(([name, { length }]) => (length > 1 ? `${name} × ${length}` : name)).join(', ');
}

/** Such as "1 error and 2 warnings". Empty if there are none. */
export function problemTally(problems: readonly { severity: Severity }[]): string {
  const counts = [...groupedBy(problems, ({ severity }) => severity)].sort(([a], [b]) => a.localeCompare(b));
  return listed(counts.map(([severity, { length }]) => plural(length, severity)));
}
