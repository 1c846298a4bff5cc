// How the editor names places and things. Rows and columns count cells, from 1.
import { tileAt, type Cell, type Grid } from '../../game/level/level.ts';
import { capitalised } from '../../game/level/words.ts';
import { brushAt, type Brush } from '../../tools/edit/paint.ts';
import { pointOf, type Point } from '../../tools/edit/shapes.ts';

function placeName({ x, y }: Point): string {
  return `row ${y + 1}, column ${x + 1}`;
}

export function brushName({ tile, digits }: Brush): string {
  return digits ? `${tile.name}, ${tile.digits === 'pair' ? 'pair' : 'variant'} ${digits}` : tile.name;
}

/** Such as "the lever at row 3, column 5". */
export function thingAt(grid: Grid, cell: Cell): string {
  return `the ${tileAt(grid, cell).name} at ${placeName(pointOf(grid, cell))}`;
}

/** Such as "Row 3, column 5: lever, pair 2". */
export function cellReport(grid: Grid, cell: Cell): string {
  return `${capitalised(placeName(pointOf(grid, cell)))}: ${brushName(brushAt(grid, cell))}`;
}
