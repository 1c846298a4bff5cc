// Mouse, pen and touch on the canvas.
import { wholeMap } from '../../../game/scene/scene.ts';
import type { Point } from '../../../game/sim/geometry.ts';
import { contains, type GridPoint } from '../../../tools/edit/shapes.ts';
import { activeGesture, cursor, finishGesture, tool, type ToolName } from '../state/editor.ts';
import { work } from '../state/workspace.ts';
import { TOOLS } from '../tools/tools.ts';
import { viewport } from './viewport.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const WHEEL_LINE_PIXELS = 24;
const WHEEL_PIXELS_PER_DOUBLING = 200;

function toolFor(event: PointerEvent): ToolName {
  if (event.button === MIDDLE_BUTTON || !work.drawable.value) return 'pan';
  if (event.button === RIGHT_BUTTON) return 'erase';
  return event.altKey ? 'pick' : tool.value;
}

function pointOn(canvas: HTMLElement, event: MouseEvent): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** The middle of one or two fingers, and how far apart they are. */
function grip(fingers: Map<number, Point>): Point & { span: number } {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

function onWheel(canvas: HTMLElement, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
  const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
  // A pinch on a touchpad arrives as a wheel with Ctrl held.
  if (event.ctrlKey || event.metaKey)
    viewport.zoomBy(2 ** (dy / WHEEL_PIXELS_PER_DOUBLING), pointOn(canvas, event));
  else if (event.shiftKey) viewport.panBy(dx + dy, 0);
  else viewport.panBy(dx, dy);
}

export function followPointer(canvas: HTMLElement): void {
  const fingers = new Map<number, Point>();
  let panning = false;
  let lastCell: GridPoint | undefined;

  const pointAt = (point: Point): GridPoint => {
    const cell = viewport.cellUnder(point);
    if (cell.x === lastCell?.x && cell.y === lastCell.y) return lastCell;
    if (contains(wholeMap(work.level.value), cell)) cursor.value = cell;
    activeGesture.value?.move(cell);
    return (lastCell = cell);
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOn(canvas, event));
    finishGesture('cancel');
    lastCell = undefined;
    const { begin } = TOOLS[fingers.size > 1 ? 'pan' : toolFor(event)];
    panning = !begin;
    activeGesture.value = begin?.(pointAt(pointOn(canvas, event)));
  };

  canvas.onpointermove = (event) => {
    const point = pointOn(canvas, event);
    if (!panning) return void pointAt(point);
    if (!fingers.has(event.pointerId)) return;
    const before = grip(fingers);
    const after = grip(fingers.set(event.pointerId, point));
    viewport.panBy(after.x - before.x, after.y - before.y);
    if (before.span && after.span) viewport.zoomBy(after.span / before.span, after);
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    finishGesture(event.type === 'pointerup' ? 'end' : 'cancel');
    panning &&= fingers.size > 0;
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener('wheel', (event) => onWheel(canvas, event), { passive: false });
}
