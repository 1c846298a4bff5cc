// The Design panel's overlays, from the top one down.
import type { Cell, Level } from '../../../game/level/level.ts';
import { cellArea, contains, grown, pointOf } from '../../../tools/edit/shapes.ts';
import type { Pen } from '../canvas/pen.ts';
import { tintCells } from '../canvas/pixels.ts';
import { isShown } from '../state/editor.ts';
import type { Design, Found, LayerName } from './job.ts';

interface Layer {
  readonly label: string;
  /** What its count counts, where the label does not say. */
  readonly unit?: string;
  readonly colour: string;
  readonly shape: 'tint' | 'heat' | 'line' | 'frame' | 'dashes';
}

export const LAYERS: Record<LayerName, Layer> = {
  route: { label: 'Shortest route', unit: 'move', colour: '#ffffff', shape: 'line' },
  heat: { label: 'Heat of the route', unit: 'cell', colour: '#ffd95a', shape: 'heat' },
  required: { label: 'Required triggers', colour: '#93d65e', shape: 'frame' },
  optional: { label: 'Optional triggers', colour: '#5ad7ff', shape: 'dashes' },
  idle: { label: 'Gates that guard nothing', colour: '#ff7ab8', shape: 'dashes' },
  unneeded: { label: 'Floor that no route needs', unit: 'cell', colour: '#4f7dff', shape: 'tint' },
  sealed: { label: 'Sealed rooms', colour: '#d98aff', shape: 'tint' },
};

export const LAYER_NAMES = Object.keys(LAYERS) as LayerName[];

/** For a cell that is walked once, twice, and more often. */
const HEAT = [0xffd95a70, 0xf7842eb0, 0xff3030c8];
const TINT_ALPHA = 0x66;

function drawLayer(pen: Pen, level: Level, { cells }: Found, { colour, shape }: Layer): void {
  if (shape === 'tint' || shape === 'heat') {
    const shades = shape === 'heat' ? HEAT : [parseInt(colour.slice(1), 16) * 256 + TINT_ALPHA];
    return tintCells(pen, level, (cell) => cells[cell] && shades[Math.min(cells[cell], shades.length) - 1]);
  }
  const near = grown(pen.redrawn, 2);
  const isNear = (cell: Cell): boolean => contains(near, pointOf(level, cell));
  const path = new Path2D();
  cells.forEach((cell, index) => {
    if (!isNear(cell)) return;
    const point = pointOf(level, cell);
    if (shape !== 'line') pen.frame(cellArea(point), colour, shape === 'dashes');
    else path[index > 0 && isNear(cells[index - 1]) ? 'lineTo' : 'moveTo'](...pen.middleOf(point));
  });
  pen.stroke(path, colour);
}

export function drawDesign(pen: Pen, level: Level, { layers }: Design): void {
  for (const name of LAYER_NAMES.toReversed()) {
    const found = layers[name];
    if (found?.count && isShown(name)) drawLayer(pen, level, found, LAYERS[name]);
  }
}
