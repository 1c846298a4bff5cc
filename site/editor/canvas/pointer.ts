// Mouse, pen and touch on the canvas.
import { wholeMap } from '../../../game/scene/scene.ts';
import { contains, type GridPoint } from '../../../tools/edit/shapes.ts';
import type { Editor, ToolName } from '../state/editor.ts';
import { TOOLS } from '../tools/tools.ts';
import type { ScreenPoint } from './viewport.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const WHEEL_LINE_PIXELS = 24;
const WHEEL_PIXELS_PER_DOUBLING = 200;

function toolFor({ tool, work }: Editor, event: PointerEvent): ToolName {
  if (event.button === MIDDLE_BUTTON || !work.drawable.value) return 'pan';
  if (event.button === RIGHT_BUTTON) return 'erase';
  return event.altKey ? 'pick' : tool.value;
}

function pointOn(canvas: HTMLElement, event: MouseEvent): ScreenPoint {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** The middle of one or two fingers, and how far apart they are. */
function grip(fingers: Map<number, ScreenPoint>): ScreenPoint & { span: number } {
  const [a, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

function followWheel({ viewport }: Editor, canvas: HTMLElement): void {
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
    // A pinch on a touchpad arrives as a wheel with Ctrl held.
    if (event.ctrlKey || event.metaKey)
      viewport.zoomBy(2 ** (dy / WHEEL_PIXELS_PER_DOUBLING), pointOn(canvas, event));
    else if (event.shiftKey) viewport.panBy(dx + dy, 0);
    else viewport.panBy(dx, dy);
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}

export function followPointer(editor: Editor, canvas: HTMLElement): void {
  const { viewport, cursor, work, gesture } = editor;
  const fingers = new Map<number, ScreenPoint>();
  let panning = false;
  let lastCell: GridPoint | undefined;

  const pointAt = (point: ScreenPoint): GridPoint => {
    const cell = viewport.cellUnder(point);
    if (cell.x === lastCell?.x && cell.y === lastCell.y) return lastCell;
    if (contains(wholeMap(work.level.value), cell)) cursor.value = cell;
    gesture.move(cell);
    return (lastCell = cell);
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOn(canvas, event));
    gesture.cancel();
    lastCell = undefined;
    const { begin } = TOOLS[fingers.size > 1 ? 'pan' : toolFor(editor, event)];
    panning = !begin;
    gesture.begin(begin?.(editor, pointAt(pointOn(canvas, event))));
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
    if (event.type === 'pointerup') gesture.end();
    else gesture.cancel();
    panning &&= fingers.size > 0;
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  followWheel(editor, canvas);
}
