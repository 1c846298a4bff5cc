// Selecting a rectangle, and moving, copying and pasting it.
import type { Area, Grid, Level } from '../../game/level/level.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { clearArea, copyArea, paste } from '../../tools/edit/clip.ts';
import {
  areaBetween,
  contains,
  keptInside,
  nearestOnMap,
  overlap,
  type Point,
} from '../../tools/edit/shapes.ts';
import type { Editor, Selection } from './editor.ts';
import { commit, drawing } from './drawing.ts';
import type { Gesture } from './hand.ts';

const sizeOf = ({ width, height }: Grid | Area): string => `${width} by ${height} cells`;

/** Lays a clip on the map and selects it. */
function lay({ selection }: Editor, under: Level, clip: Grid, corner: Point): Level {
  const place = keptInside(under, { ...wholeMap(clip), ...corner });
  const result = paste(under, clip, place);
  selection.value = { area: overlap(place, wholeMap(under)), lifted: { clip, under, result } };
  return result;
}

function lift(level: Level, { area, lifted }: Selection): { clip: Grid; under: Level } {
  return lifted?.result === level ? lifted : { clip: copyArea(level, area), under: clearArea(level, area) };
}

function moving(editor: Editor, at: Point, selected: Selection): Gesture {
  const start = editor.work.level.value;
  const { clip, under } = lift(start, selected);
  const putBack = (): Level => {
    editor.selection.value = selected;
    return start;
  };
  const gesture = drawing(editor, at, ({ x, y }) => {
    if (x === at.x && y === at.y) return putBack();
    return lay(editor, under, clip, { x: selected.area.x + x - at.x, y: selected.area.y + y - at.y });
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
export function beginSelecting(editor: Editor, at: Point): Gesture {
  const { selection, work, notices } = editor;
  const before = selection.value;
  if (before && contains(before.area, at)) return moving(editor, at, before);
  const move = (to: Point): void =>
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

export function copySelection({ selection, work, clip, notices }: Editor): void {
  if (!selection.value) return;
  clip.value = copyArea(work.level.value, selection.value.area);
  notices.say(`Copied ${sizeOf(clip.value)}.`);
}

export function deleteSelection(editor: Editor): void {
  const { selection, work } = editor;
  if (!selection.value) return;
  commit(editor, lift(work.level.value, selection.value).under);
  selection.value = null;
}

/** At the cursor, ready to be moved. */
export function pasteClip(editor: Editor, clip = editor.clip.value): void {
  const { work, cursor, tool, notices } = editor;
  const level = work.level.value;
  if (!clip || !work.drawable.value) return;
  tool.value = 'select';
  commit(editor, lay(editor, level, clip, cursor.value));
  if (clip.width <= level.width && clip.height <= level.height) notices.announce('Pasted and selected.');
  else
    notices.warn(`The ${sizeOf(clip)} did not all fit. Make the map larger and paste again to get the rest.`);
}
