import { cssColour } from '../../../game/art/bitmap.ts';
import type { Cell, Level } from '../../../game/level/level.ts';
import { wholeMap } from '../../../game/scene/scene.ts';
import { pairsOf, wiredPanels } from '../../../tools/edit/pairs.ts';
import { cellArea, contains, pointOf } from '../../../tools/edit/shapes.ts';
import { isError, type Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { analysis, linting } from '../checks/checks.ts';
import { drawDesign } from '../design/layers.ts';
import { chosenProblem, isShown } from '../state/editor.ts';
import type { Pen } from './pen.ts';
import { tintCells } from './pixels.ts';

const LEAST_CELL_FOR_GRID = 12;
/** More would hide the map, and take long to draw. */
const MAX_WIRES = 400;

const COLOURS = { error: '#ff5a52', warning: '#f79b34', arena: '#d98aff', related: '#e6e9f0' };
const [REACHED, CUT_OFF] = [0x93d65e48, 0x000000a0];

function drawGrid(pen: Pen, level: Level): void {
  const { context, visible } = pen;
  const [left, top, width, height] = pen.box(visible);
  context.fillStyle = '#ffffff1f';
  if (pen.cellSize >= LEAST_CELL_FOR_GRID) {
    for (let x = 1; x < visible.width; x++)
      context.fillRect(pen.at({ x: visible.x + x, y: 0 })[0], top, 1, height);
    for (let y = 1; y < visible.height; y++)
      context.fillRect(left, pen.at({ x: 0, y: visible.y + y })[1], width, 1);
  }
  context.setLineDash([]);
  Object.assign(context, { strokeStyle: '#ffffff30', lineWidth: 2 });
  context.strokeRect(...pen.box(wholeMap(level)));
}

function drawWiring(pen: Pen, level: Level): void {
  let wires = 0;
  for (const pair of pairsOf(level)) {
    const panels = pair.controls.length > 0 ? wiredPanels(level, pair).slice(0, MAX_WIRES) : [];
    for (const control of pair.controls) {
      for (const cells of panels) {
        const ends = [control, cells[cells.length >> 1]].map((cell) => pointOf(level, cell));
        if (!ends.some((end) => contains(pen.visible, end))) continue;
        if (++wires > MAX_WIRES) return;
        pen.stroke(pen.line(ends), pair.style ? cssColour(pair.style.colour) : COLOURS.related, true);
      }
    }
  }
}

/** Lint reports a goal that is out of reach at the goal, but the author must go to the cause. */
export function cellsToMend({ mend, cells }: Diagnostic): readonly Cell[] {
  return mend?.cells.length ? mend.cells : cells;
}

export function cellsAffected({ mend, cells, related }: Diagnostic): Cell[] {
  return [...cells, ...(mend?.affects ?? []), ...related.flatMap(({ cell }) => cell ?? [])];
}

function drawProblems(pen: Pen, level: Level, problems: readonly Diagnostic[]): void {
  const chosen = chosenProblem.value;
  const mark = (cell: Cell, colour: string, dashed: boolean): void => {
    const point = pointOf(level, cell);
    if (contains(pen.visible, point)) pen.frame(cellArea(point), colour, dashed);
  };
  if (chosen?.way) pen.stroke(pen.line(chosen.way.path.map((cell) => pointOf(level, cell))), COLOURS.warning);
  for (const cell of chosen ? cellsAffected(chosen) : []) mark(cell, COLOURS.related, true);
  for (const problem of problems)
    for (const cell of cellsToMend(problem)) mark(cell, COLOURS[problem.severity], !isError(problem));
}

/** `level` has the size and the wiring of the map that is shown. All else is as the worker last found it. */
export function drawOverlays(pen: Pen, level: Level): void {
  const [lint, design] = [linting.fitting.value, analysis.fitting.value];
  if (lint && isShown('reach'))
    tintCells(pen, level, (cell) => lint.reach[cell] && (lint.reach[cell] > 0 ? REACHED : CUT_OFF));
  if (isShown('grid')) drawGrid(pen, level);
  if (lint?.arena && isShown('arena')) pen.frame(lint.arena, COLOURS.arena, true);
  if (isShown('wiring')) drawWiring(pen, level);
  if (design) drawDesign(pen, level, design);
  if (lint) drawProblems(pen, level, lint.diagnostics);
}
