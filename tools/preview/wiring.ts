// What `--wiring` adds: a dashed link from each trigger to what it opens, and the route with its steps numbered.
import type { Canvas } from '../../game/art/bitmap.ts';
import { ART_CELL, VOID } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { cellX, cellY, oncePerLevel, roleAt, type Cell, type Level } from '../../game/level/level.ts';
import { solutionOf } from '../../game/proof/solution.ts';
import { wiringOf } from '../../game/level/wiring.ts';
import { circuitStyle } from '../../game/scene/circuits.ts';
import { LETTER_HEIGHT, widthOf, write } from './font.ts';
import { fill, trace, type Spot, type Stroke } from './strokes.ts';

/** More than this would hide the map. The shared colours and marks still show every pair. */
const MOST_LINKS = 500;

const ROUTE_COLOUR = PALETTE.w;
const CELLS_BETWEEN_ARROWS = 6;
/** A longer route spaces them out, so that its picture takes no longer to draw. */
const MOST_ARROWS = 5000;
const ARROW = 3;
const PEN = 2;

function middleOf(level: Level, cell: Cell): Spot {
  return { x: (cellX(level, cell) + 0.5) * ART_CELL, y: (cellY(level, cell) + 0.5) * ART_CELL };
}

/** Stops half a cell short at both ends, so as not to hide what it joins. */
function link(from: Spot, to: Spot, colour: number): Stroke {
  const share = ART_CELL / 2 / Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const [dx, dy] = [Math.round((to.x - from.x) * share), Math.round((to.y - from.y) * share)];
  return {
    from: { x: from.x + dx, y: from.y + dy },
    to: { x: to.x - dx, y: to.y - dy },
    colour,
    dashed: true,
  };
}

export const linkStrokes = oncePerLevel((level): Stroke[] => {
  const { triggers, circuits } = wiringOf(level);
  const strokes: Stroke[] = [];
  for (const { cell, circuit } of triggers) {
    for (const { cells } of circuits[circuit].panels) {
      if (strokes.length === MOST_LINKS) return strokes;
      const gate = middleOf(level, cells[cells.length >> 1]);
      strokes.push(link(middleOf(level, cell), gate, circuitStyle(level, circuit).colour));
    }
  }
  return strokes;
});

/** A leg stops at the edge of a cell with something in it, so as not to hide it. */
function gapAt(level: Level, cell: Cell): number {
  return roleAt(level, cell) === 'floor' ? 0 : ART_CELL / 2;
}

/** One stroke for each straight run of a leg, and arrowheads on the way. */
function legStrokes(level: Level, leg: Int32Array, betweenArrows: number): Stroke[] {
  const strokes: Stroke[] = [];
  const add = (from: Spot, to: Spot): number => strokes.push({ from, to, colour: ROUTE_COLOUR });
  let corner = 0;
  for (let index = 1; index < leg.length; index++) {
    const [before, here] = [middleOf(level, leg[index - 1]), middleOf(level, leg[index])];
    const [dx, dy] = [Math.sign(here.x - before.x), Math.sign(here.y - before.y)];
    const isLast = index === leg.length - 1;
    const short = isLast ? gapAt(level, leg[index]) : ART_CELL / 2;
    const tip = { x: here.x - dx * short, y: here.y - dy * short };
    if (isLast || leg[index + 1] - leg[index] !== leg[index] - leg[index - 1]) {
      const start = middleOf(level, leg[corner]);
      const inset = corner === 0 ? gapAt(level, leg[0]) : 0;
      add({ x: start.x + dx * inset, y: start.y + dy * inset }, isLast ? tip : here);
      corner = index;
    }
    if (!isLast && (leg.length - 1 - index) % betweenArrows !== 0) continue;
    for (const side of [-1, 1])
      add(tip, { x: tip.x - ARROW * (dx + side * dy), y: tip.y - ARROW * (dy + side * dx) });
  }
  return strokes;
}

/** What to tell the user if the route is not drawn to its end. */
export function routeCutShort(level: Level): string | undefined {
  const { legs, steps } = solutionOf(level);
  const [drawn, all] = [Math.min(legs.length, MOST_LINKS), steps.length];
  return drawn < all
    ? `has a route too long to draw: only ${drawn} of its ${all} steps are joined up.`
    : undefined;
}

export const routeStrokes = oncePerLevel((level): Stroke[] => {
  const legs = solutionOf(level).legs.slice(0, MOST_LINKS);
  const cells = legs.reduce((sum, leg) => sum + leg.length, 0);
  const betweenArrows = Math.max(CELLS_BETWEEN_ARROWS, Math.ceil(cells / MOST_ARROWS));
  return legs.flatMap((leg) => legStrokes(level, leg, betweenArrows));
});

/** A tag at the cell's upper right corner, kept inside the map. */
function paintNumber(band: Canvas, top: number, middle: Spot, number: string): void {
  const [width, height] = [widthOf(number) + 4, LETTER_HEIGHT + 4];
  const x = Math.min(middle.x + 4, band.width - width);
  const y = Math.max(middle.y - ART_CELL, 0) - top;
  fill(band, x, y, width, height, VOID);
  fill(band, x + 1, y + 1, width - 2, height - 2, ROUTE_COLOUR);
  write(band, number, x + 2, y + 2, 1, VOID);
}

/** Paints on a band of whole rows of the map, the first of which is `firstRow`. */
export function paintWiring(band: Canvas, level: Level, firstRow: number, withRoute: boolean): void {
  const top = firstRow * ART_CELL;
  for (const layer of [withRoute ? routeStrokes(level) : [], linkStrokes(level)]) {
    for (const stroke of layer) trace(band, top, stroke, PEN + 2, VOID);
    for (const stroke of layer) trace(band, top, stroke, PEN);
  }
  const steps = withRoute ? solutionOf(level).steps.slice(0, MOST_LINKS) : [];
  steps.forEach(({ cell }, index) => paintNumber(band, top, middleOf(level, cell), String(index + 1)));
}
