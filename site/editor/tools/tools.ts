// What each tool does. The pointer and the keyboard both drive them through gestures.
import { cellAt, NO_CELL, type Cell } from '../../../game/level/level.ts';
import { brushAt, floodFill, paint, plainBrush, type Brush } from '../../../tools/edit/paint.ts';
import { areaBetween, areaCells, lineCells, type GridPoint } from '../../../tools/edit/shapes.ts';
import { brushName } from '../../../tools/edit/words.ts';
import { brush, commit, drawing, tool, type Gesture, type ToolName } from '../state/editor.ts';
import { announce } from '../state/notices.ts';
import { registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { beginLinking } from './linking.ts';
import { beginSelecting } from './selecting.ts';

export interface Tool {
  readonly label: string;
  readonly key: string;
  readonly hint: string;
  /** With the keyboard, one press begins it and another ends it. */
  readonly twoPresses?: boolean;
  /** Null for a drag that pans. */
  readonly begin: ((at: GridPoint) => Gesture) | null;
}

function stroke(at: GridPoint, brush: Brush): Gesture {
  const start = work.level.value;
  const cells = new Set<Cell>();
  let last = at;
  // Painted afresh each time, so that a start or exit dragged along leaves the cells that it crossed as they were.
  return drawing(at, (to) => {
    for (const cell of lineCells(start, last, to)) {
      cells.delete(cell);
      cells.add(cell);
    }
    last = to;
    return { level: paint(start, [...cells], brush) };
  });
}

function box(at: GridPoint): Gesture {
  const [start, chosen] = [work.level.value, brush.value];
  return drawing(at, (to) => ({ level: paint(start, areaCells(start, areaBetween(at, to)), chosen) }));
}

/** A tool that acts on the cell where the gesture ends. */
function onRelease(act: (cell: Cell) => void): Tool['begin'] {
  return (at) => ({
    move: (to) => (at = to),
    end: () => {
      const cell = cellAt(work.level.value, at.x, at.y);
      if (cell !== NO_CELL) act(cell);
    },
  });
}

export function paints(tool: ToolName): boolean {
  return tool === 'paint' || tool === 'box' || tool === 'fill';
}

/** Changes to a tool that paints, unless one is chosen. */
export function takeBrush(next: Brush): void {
  brush.value = next;
  if (!paints(tool.value)) tool.value = 'paint';
}

function pick(cell: Cell): void {
  takeBrush(brushAt(work.level.value, cell));
  announce(`Picked ${brushName(brush.value)}.`);
}

export const TOOLS: Record<ToolName, Tool> = {
  paint: {
    label: 'Paint',
    key: 'B',
    hint: 'Click or drag to paint.',
    begin: (at) => stroke(at, brush.value),
  },
  erase: {
    label: 'Erase',
    key: 'E',
    hint: 'Click or drag to turn cells into floor.',
    begin: (at) => stroke(at, plainBrush(registry.floor)),
  },
  box: {
    label: 'Box',
    key: 'R',
    hint: 'Drag from corner to corner to fill a box.',
    twoPresses: true,
    begin: box,
  },
  fill: {
    label: 'Fill',
    key: 'F',
    hint: 'Click to fill all joined cells of one kind.',
    begin: onRelease((cell) => commit({ level: floodFill(work.level.value, cell, brush.value) })),
  },
  pick: { label: 'Pick', key: 'I', hint: 'Click a cell to paint with its tile.', begin: onRelease(pick) },
  select: {
    label: 'Select',
    key: 'S',
    hint: 'Drag to select. Drag the selection to move it.',
    twoPresses: true,
    begin: beginSelecting,
  },
  link: {
    label: 'Link',
    key: 'L',
    hint: 'Joins a pair. Drag from one end to the other, or click each.',
    begin: beginLinking,
  },
  pan: { label: 'Pan', key: 'H', hint: 'Drag to move the view.', begin: null },
};
