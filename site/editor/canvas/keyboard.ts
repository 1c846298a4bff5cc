// The cell cursor: arrow keys move it, and Space or Enter uses the tool there.
import { cellAt, NO_CELL } from '../../../game/level/level.ts';
import { nearestOnMap, type GridPoint } from '../../../tools/edit/shapes.ts';
import { cellReport } from '../../../tools/edit/words.ts';
import type { Editor } from '../state/editor.ts';
import { TOOLS } from '../tools/tools.ts';
import { cellsToMend } from './overlays.ts';

export const LONG_STEP = 5;

const STEPS = new Map<string, GridPoint>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['Home', { x: -Infinity, y: 0 }],
  ['End', { x: Infinity, y: 0 }],
  ['PageUp', { x: 0, y: -Infinity }],
  ['PageDown', { x: 0, y: Infinity }],
]);

const isPress = (event: KeyboardEvent): boolean => event.key === ' ' || event.key === 'Enter';

function announceCell({ work, cursor, checks, notices }: Editor, suffix = ''): void {
  const cell = cellAt(work.shown.value, cursor.value.x, cursor.value.y);
  if (cell === NO_CELL) return;
  const problem = checks.diagnostics.value.find((found) => cellsToMend(found).includes(cell));
  const more = suffix || (problem?.message ?? '');
  notices.announce(`${cellReport(work.shown.value, cell)}. ${more}`.trim());
}

export function followKeyboard(editor: Editor, canvas: HTMLElement): void {
  const { cursor, viewport, work, tool, gesture } = editor;

  const step = (by: GridPoint, times: number): void => {
    const { x, y } = cursor.value;
    cursor.value = nearestOnMap(work.level.value, { x: x + by.x * times, y: y + by.y * times });
    viewport.reveal(cursor.value);
    gesture.move(cursor.value);
    announceCell(editor);
  };
  const finish = (): void => {
    // First, so that a tool with more to say is heard instead.
    announceCell(editor);
    gesture.end();
  };
  const press = (): void => {
    if (gesture.busy) return finish();
    if (!work.drawable.value)
      return editor.notices.announce('The canvas is locked until the text is mended.');
    gesture.begin(TOOLS[tool.value].begin?.(editor, cursor.value));
    if (TOOLS[tool.value].twoPresses) announceCell(editor, 'Move, then press again.');
  };

  canvas.onkeydown = (event) => {
    const by = STEPS.get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || !(by || isPress(event))) return;
    event.preventDefault();
    if (by) step(by, event.shiftKey ? LONG_STEP : 1);
    else if (!event.repeat) press();
  };
  canvas.onkeyup = (event) => {
    if (isPress(event) && gesture.busy && !TOOLS[tool.value].twoPresses) finish();
  };
  canvas.onblur = () => gesture.cancel();
  canvas.onfocus = () => announceCell(editor);
}
