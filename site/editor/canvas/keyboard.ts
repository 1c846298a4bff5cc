// The cell cursor: arrow keys move it, and Space or Enter uses the tool there.
import { cellAt, NO_CELL } from '../../../game/level/level.ts';
import { nearestOnMap, type GridPoint } from '../../../tools/edit/shapes.ts';
import { cellReport } from '../../../tools/edit/words.ts';
import { diagnostics } from '../checks/checks.ts';
import { activeGesture, cursor, finishGesture, tool } from '../state/editor.ts';
import { announce } from '../state/notices.ts';
import { work } from '../state/workspace.ts';
import { TOOLS } from '../tools/tools.ts';
import { cellsToMend } from './overlays.ts';
import { viewport } from './viewport.ts';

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

function announceCell(suffix?: string): void {
  const cell = cellAt(work.shown.value, cursor.value.x, cursor.value.y);
  if (cell === NO_CELL) return;
  const problem = diagnostics.value.find((found) => cellsToMend(found).includes(cell));
  announce(`${cellReport(work.shown.value, cell)}. ${suffix ?? problem?.message ?? ''}`.trim());
}

function step(by: GridPoint, times: number): void {
  const { x, y } = cursor.value;
  cursor.value = nearestOnMap(work.level.value, { x: x + by.x * times, y: y + by.y * times });
  viewport.reveal(cursor.value);
  activeGesture.value?.move(cursor.value);
  announceCell();
}

function finish(): void {
  // First, so that a tool with more to say is heard instead.
  announceCell();
  finishGesture('end');
}

function press(): void {
  if (activeGesture.value) return finish();
  if (!work.drawable.value) return announce('The canvas is locked until the text is mended.');
  activeGesture.value = TOOLS[tool.value].begin?.(cursor.value);
  if (TOOLS[tool.value].twoPresses) announceCell('Move, then press again.');
}

export function followKeyboard(canvas: HTMLElement): void {
  canvas.onkeydown = (event) => {
    const by = STEPS.get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || !(by || isPress(event))) return;
    event.preventDefault();
    if (by) step(by, event.shiftKey ? LONG_STEP : 1);
    else if (!event.repeat) press();
  };
  canvas.onkeyup = (event) => {
    if (isPress(event) && activeGesture.value && !TOOLS[tool.value].twoPresses) finish();
  };
  canvas.onblur = () => finishGesture('cancel');
  canvas.onfocus = () => announceCell();
}
