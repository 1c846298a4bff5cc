import { ART_CELL } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import type { Cell } from '../../level/level.ts';
import type { Step } from '../../proof/reach.ts';
import { cellUnder } from '../../sim/geometry.ts';
import { sway, type Drawing } from '../effects.ts';
import { along, directionTo, drawArrow, drawDot, drawRing } from '../figures.ts';
import { isWithin, middleOfCell, mixPoints } from '../space.ts';

/** What to do next, and the walk that leads to it. */
export interface Pointing {
  readonly step: Step;
  readonly walk: readonly Cell[];
}

const COLOUR = PALETTE.y;

/** Dots along the part of the walk that is still ahead. They lie on the floor, under the units. */
export function drawWalk(drawing: Drawing, { walk }: Pointing): void {
  const { pen, world } = drawing;
  const { level } = world;
  for (let move = Math.max(0, walk.indexOf(cellUnder(level, world.hero))) + 1; move < walk.length; move++) {
    const [from, to] = [middleOfCell(level, walk[move - 1]), middleOfCell(level, walk[move])];
    if (!isWithin(pen.sight, to, ART_CELL)) continue;
    for (const share of [0.5, 1]) {
      const dot = mixPoints(from, to, share);
      drawDot(pen, dot, 4, PALETTE.k, 0.7);
      drawDot(pen, dot, 2, COLOUR, 0.8 + 0.2 * sway(drawing, 1.5, -2 * (move + share)));
    }
  }
}

export function drawTarget(drawing: Drawing, { walk, step }: Pointing): void {
  const { pen, world } = drawing;
  const target = middleOfCell(world.level, step.cell);
  if (step.kind !== 'block') return drawRing(pen, target, 11 + sway(drawing, 1.5), COLOUR, 1);
  const direction = directionTo(middleOfCell(world.level, walk.at(-1)!), target);
  const reach = 3 + 1.5 * sway(drawing, 1.5);
  drawArrow(pen, along(target, direction, reach - 1), direction, 13, PALETTE.k, 1);
  drawArrow(pen, along(target, direction, reach), direction, 9.5, COLOUR, 1);
}
