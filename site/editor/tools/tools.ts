// What each tool does. The pointer and the keyboard both drive them through gestures.
import { cellAt, NO_CELL, type Cell } from '../../../game/level/level.ts';
import { brushAt, floodFill, paint, plainBrush, type Brush } from '../../../tools/edit/paint.ts';
import {
  areaBetween,
  areaCells,
  lineCells,
  nearestOnMap,
  type GridPoint,
} from '../../../tools/edit/shapes.ts';
import { brushName } from '../../../tools/edit/words.ts';
import { commit, drawing, type Editor, type ToolName } from '../state/editor.ts';
import type { Gesture } from '../state/gesture.ts';
import { beginLinking } from './linking.ts';
import { beginSelecting } from './selecting.ts';

export interface Tool {
  readonly label: string;
  readonly key: string;
  readonly hint: string;
  /** With the keyboard, one press begins it and another ends it. */
  readonly twoPresses?: boolean;
  /** Null for a drag that pans. */
  readonly begin: ((editor: Editor, at: GridPoint) => Gesture) | null;
}

function stroke(editor: Editor, at: GridPoint, brush: Brush): Gesture {
  const start = editor.work.level.value;
  const cells = new Set<Cell>();
  let last = at;
  // Painted afresh each time, so that a start or exit dragged along leaves the cells that it crossed as they were.
  return drawing(editor, at, (to) => {
    for (const cell of lineCells(start, last, to)) {
      cells.delete(cell);
      cells.add(cell);
    }
    last = to;
    return { level: paint(start, [...cells], brush) };
  });
}

function box(editor: Editor, at: GridPoint): Gesture {
  const [start, brush] = [editor.work.level.value, editor.brush.value];
  return drawing(editor, at, (to) => ({ level: paint(start, areaCells(start, areaBetween(at, to)), brush) }));
}

/** A tool that acts on the cell where the gesture ends. */
function onRelease(act: (editor: Editor, cell: Cell) => void): Tool['begin'] {
  return (editor, at) => ({
    move: (to) => (at = to),
    end: () => {
      const cell = cellAt(editor.work.level.value, at.x, at.y);
      if (cell !== NO_CELL) act(editor, cell);
    },
  });
}

export function paints(tool: ToolName): boolean {
  return tool === 'paint' || tool === 'box' || tool === 'fill';
}

/** Changes to a tool that paints, unless one is chosen. */
export function takeBrush({ brush, tool }: Editor, next: Brush): void {
  brush.value = next;
  if (!paints(tool.value)) tool.value = 'paint';
}

function pick(editor: Editor, cell: Cell): void {
  takeBrush(editor, brushAt(editor.work.level.value, cell));
  editor.notices.announce(`Picked ${brushName(editor.brush.value)}.`);
}

export const TOOLS: Record<ToolName, Tool> = {
  paint: {
    label: 'Paint',
    key: 'B',
    hint: 'Click or drag to paint.',
    begin: (editor, at) => stroke(editor, at, editor.brush.value),
  },
  erase: {
    label: 'Erase',
    key: 'E',
    hint: 'Click or drag to turn cells into floor.',
    begin: (editor, at) => stroke(editor, at, plainBrush(editor.registry.floor)),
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
    begin: onRelease((editor, cell) =>
      commit(editor, { level: floodFill(editor.work.level.value, cell, editor.brush.value) }),
    ),
  },
  pick: { label: 'Pick', key: 'I', hint: 'Click a cell to paint with its tile.', begin: onRelease(pick) },
  select: {
    label: 'Select',
    key: 'S',
    hint: 'Drag to select. Drag the selection to move it.',
    twoPresses: true,
    begin: (editor, at) => beginSelecting(editor, nearestOnMap(editor.work.level.value, at)),
  },
  link: {
    label: 'Link',
    key: 'L',
    hint: 'Joins a pair. Drag from one end to the other, or click each.',
    begin: beginLinking,
  },
  pan: { label: 'Pan', key: 'H', hint: 'Drag to move the view.', begin: null },
};
