// Selecting a rectangle, and moving, turning, copying and pasting it.
import {
  cellAt,
  createLevel,
  type Area,
  type Cell,
  type Grid,
  type Level,
} from '../../../game/level/level.ts';
import { wholeMap } from '../../../game/scene/scene.ts';
import { clearArea, copyArea, paste, turned, type Turn } from '../../../tools/edit/clip.ts';
import type { Edit } from '../../../tools/edit/consequences.ts';
import {
  areaBetween,
  contains,
  keptInside,
  nearestOnMap,
  overlap,
  pointOf,
  type GridPoint,
} from '../../../tools/edit/shapes.ts';
import { commit, drawing, type Editor, type Selection } from '../state/editor.ts';
import type { Gesture } from '../state/gesture.ts';

const sizeOf = ({ width, height }: Grid | Area): string => `${width} by ${height} cells`;

/** Lays a clip on the map and selects it. */
function lay({ selection }: Editor, under: Level, clip: Grid, corner: GridPoint): Level {
  const place = keptInside(under, { ...wholeMap(clip), ...corner });
  const result = paste(under, clip, place);
  selection.value = { area: overlap(place, wholeMap(under)), lifted: { clip, under, result } };
  return result;
}

function lift(level: Level, { area, lifted }: Selection): { clip: Grid; under: Level } {
  return lifted?.result === level ? lifted : { clip: copyArea(level, area), under: clearArea(level, area) };
}

/** Lifts the selection, and lays it down with its corner elsewhere, turned or as it was. */
function relay(editor: Editor, selected: Selection, corner: GridPoint, turn?: Turn): Edit {
  const { area } = selected;
  const before = editor.work.level.value;
  const { clip, under } = lift(before, selected);
  const laid = turn ? turned(clip, turn) : clip;
  const place = keptInside(before, { ...wholeMap(laid), ...corner });
  const movedTo = (cell: Cell): Cell => {
    const point = pointOf(before, cell);
    if (!contains(area, point)) return cell;
    const inClip = { x: point.x - area.x, y: point.y - area.y };
    const { x, y } = turn?.(inClip, clip) ?? inClip;
    return cellAt(before, place.x + x, place.y + y);
  };
  return { level: lay(editor, under, laid, corner), movedTo };
}

function moving(editor: Editor, at: GridPoint, selected: Selection): Gesture {
  const level = editor.work.level.value;
  const lifted = { ...selected, lifted: { ...lift(level, selected), result: level } };
  const putBack = (): Edit => {
    editor.selection.value = selected;
    return { level };
  };
  const gesture = drawing(editor, at, ({ x, y }) => {
    if (x === at.x && y === at.y) return putBack();
    return relay(editor, lifted, { x: selected.area.x + x - at.x, y: selected.area.y + y - at.y });
  });
  return {
    ...gesture,
    // A click that moves nothing lets go of the selection.
    end: () => {
      if (editor.selection.value === selected) editor.selection.value = null;
      gesture.end();
    },
    cancel: () => {
      gesture.cancel?.();
      putBack();
    },
  };
}

/** Moves the selection if it begins inside it. */
export function beginSelecting(editor: Editor, at: GridPoint): Gesture {
  const { selection, work, notices } = editor;
  const before = selection.value;
  if (before && contains(before.area, at)) return moving(editor, at, before);
  const move = (to: GridPoint): void =>
    void (selection.value = { area: areaBetween(at, nearestOnMap(work.level.value, to)) });
  move(at);
  return {
    move,
    end: () => selection.value && notices.announce(`Selected ${sizeOf(selection.value.area)}.`),
    cancel: () => (selection.value = before),
  };
}

export function selectAll({ selection, tool, work }: Editor): void {
  tool.value = 'select';
  selection.value = { area: wholeMap(work.level.value) };
}

/** With everything selected the map itself turns, so that its width and height can change places. */
function turnMap(editor: Editor, turn: Turn): void {
  const before = editor.work.level.value;
  const level = createLevel(turned(before, turn));
  const movedTo = (cell: Cell): Cell => {
    const { x, y } = turn(pointOf(before, cell), before);
    return cellAt(level, x, y);
  };
  commit(editor, { level, movedTo });
  selectAll(editor);
}

/** About its middle. */
export function turnSelection(editor: Editor, turn: Turn): void {
  const [selected, level] = [editor.selection.value, editor.work.level.value];
  if (!selected) return;
  const { x, y, width, height } = selected.area;
  if (width === level.width && height === level.height) return turnMap(editor, turn);
  const next = turned(lift(level, selected).clip, turn);
  if (next.width > level.width || next.height > level.height)
    return editor.notices.warn(`Turned, it would be ${sizeOf(next)} and not fit. Make the map larger first.`);
  const corner = {
    x: x + Math.trunc((width - next.width) / 2),
    y: y + Math.trunc((height - next.height) / 2),
  };
  commit(editor, relay(editor, selected, corner, turn));
}

export function copySelection({ selection, work, clip, notices }: Editor): void {
  if (!selection.value) return;
  clip.value = copyArea(work.level.value, selection.value.area);
  notices.say(`Copied ${sizeOf(clip.value)}.`);
}

export function deleteSelection(editor: Editor): void {
  const { selection, work } = editor;
  if (!selection.value) return;
  commit(editor, { level: lift(work.level.value, selection.value).under });
  selection.value = null;
}

/** At the cursor, ready to be moved. */
export function pasteClip(editor: Editor, clip = editor.clip.value): void {
  const { work, cursor, tool, notices } = editor;
  const level = work.level.value;
  if (!clip || !work.drawable.value) return;
  tool.value = 'select';
  const fits = clip.width <= level.width && clip.height <= level.height;
  const news = fits
    ? ''
    : `The ${sizeOf(clip)} did not all fit. Make the map larger and paste again to get the rest.`;
  commit(editor, { level: lay(editor, level, clip, cursor.value) }, news);
  notices.announce('Pasted and selected.');
}
