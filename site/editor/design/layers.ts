// The Design panel's overlays, from the top one down.
import { remembered } from '../../../game/level/collections.ts';
import type { Cell, Level } from '../../../game/level/level.ts';
import { cellArea, contains, grown, pointOf } from '../../../tools/edit/shapes.ts';
import type { Pen } from '../canvas/pen.ts';
import { tintCells } from '../canvas/pixels.ts';
import { overlays } from '../state/editor.ts';
import type { Design, LayerName } from './job.ts';

interface Layer {
  readonly label: string;
  /** What its count counts, where the label does not say. */
  readonly unit?: string;
  readonly colour: string;
  readonly shape: 'tint' | 'line' | 'frame' | 'dashes';
}

export const LAYERS: Record<LayerName, Layer> = {
  route: { label: 'Shortest route', unit: 'move', colour: '#ffffff', shape: 'line' },
  heat: { label: 'Heat of the route', unit: 'cell', colour: '#ffd95a', shape: 'tint' },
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

const masks = new WeakMap<Int32Array, Uint8Array>();

/** So that a frame costs what is in sight, however many cells the layer has. */
function maskOf(cells: Int32Array, level: Level): Uint8Array {
  return remembered(masks, cells, () => {
    const mask = new Uint8Array(level.tiles.length);
    for (const cell of cells) mask[cell] = 1;
    return mask;
  });
}

function drawLayer(pen: Pen, level: Level, cells: Int32Array, { colour, shape }: Layer): void {
  if (shape === 'tint') {
    const [mask, tint] = [maskOf(cells, level), parseInt(colour.slice(1), 16) * 256 + TINT_ALPHA];
    return tintCells(pen, level, (cell) => mask[cell] * tint);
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

export function drawDesign(pen: Pen, level: Level, { layers, visits }: Design): void {
  for (const name of LAYER_NAMES.toReversed()) {
    const found = overlays.value.includes(name) && layers[name];
    if (!found || found.count === 0) continue;
    if (name === 'heat')
      tintCells(pen, level, (cell) => visits[cell] && HEAT[Math.min(visits[cell], HEAT.length) - 1]);
    else drawLayer(pen, level, found.cells, LAYERS[name]);
  }
}
