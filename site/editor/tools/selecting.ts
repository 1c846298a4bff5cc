// Selecting a rectangle, and moving, turning, copying and pasting it.
import type { Size } from '../../../game/art/bitmap.ts';
import { cellAt, createLevel, type Cell, type Grid, type Level } from '../../../game/level/level.ts';
import { wholeMap } from '../../../game/scene/scene.ts';
import { clearArea, copyArea, paste, turned, TURNS, type Turn } from '../../../tools/edit/clip.ts';
import type { Edit } from '../../../tools/edit/consequences.ts';
import {
  areaBetween,
  contains,
  keptInside,
  nearestOnMap,
  overlap,
  pointOf,
  sameSize,
  type GridPoint,
} from '../../../tools/edit/shapes.ts';
import {
  commit,
  copied,
  cursor,
  drawing,
  selection,
  tool,
  type Gesture,
  type Selection,
} from '../state/editor.ts';
import { announce, say, warn } from '../state/notices.ts';
import { work } from '../state/workspace.ts';
import type { Command } from '../ui/command.tsx';
import type { IconName } from '../ui/icons.tsx';

const sizeOf = ({ width, height }: Size): string => `${width} by ${height} cells`;

/** Lays a clip on the map and selects it. */
function lay(under: Level, clip: Grid, corner: GridPoint): Level {
  const place = keptInside(under, { ...wholeMap(clip), ...corner });
  const result = paste(under, clip, place);
  selection.value = { area: overlap(place, wholeMap(under)), lifted: { clip, under, result } };
  return result;
}

function lift(level: Level, { area, lifted }: Selection): { clip: Grid; under: Level } {
  return lifted?.result === level ? lifted : { clip: copyArea(level, area), under: clearArea(level, area) };
}

/** Lifts the selection, and lays it down with its corner elsewhere, turned or as it was. */
function relay(selected: Selection, corner: GridPoint, turn?: Turn): Edit {
  const { area } = selected;
  const before = work.level.value;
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
  return { level: lay(under, laid, corner), movedTo };
}

function moving(at: GridPoint, selected: Selection): Gesture {
  const level = work.level.value;
  const lifted = { ...selected, lifted: { ...lift(level, selected), result: level } };
  const putBack = (): Edit => {
    selection.value = selected;
    return { level };
  };
  const gesture = drawing(at, ({ x, y }) => {
    if (x === at.x && y === at.y) return putBack();
    return relay(lifted, { x: selected.area.x + x - at.x, y: selected.area.y + y - at.y });
  });
  return {
    ...gesture,
    // A click that moves nothing lets go of the selection.
    end: () => {
      if (selection.value === selected) selection.value = null;
      gesture.end();
    },
    cancel: () => {
      gesture.cancel?.();
      putBack();
    },
  };
}

/** Moves the selection if it begins inside it. */
export function beginSelecting(pressed: GridPoint): Gesture {
  const [at, before] = [nearestOnMap(work.level.value, pressed), selection.value];
  if (before && contains(before.area, at)) return moving(at, before);
  const move = (to: GridPoint): void =>
    void (selection.value = { area: areaBetween(at, nearestOnMap(work.level.value, to)) });
  move(at);
  return {
    move,
    end: () => selection.value && announce(`Selected ${sizeOf(selection.value.area)}.`),
    cancel: () => (selection.value = before),
  };
}

function selectAll(): void {
  tool.value = 'select';
  selection.value = { area: wholeMap(work.level.value) };
}

/** With everything selected the map itself turns, so that its width and height can change places. */
function turnMap(turn: Turn): void {
  const before = work.level.value;
  const level = createLevel(turned(before, turn));
  const movedTo = (cell: Cell): Cell => {
    const { x, y } = turn(pointOf(before, cell), before);
    return cellAt(level, x, y);
  };
  commit({ level, movedTo });
  selectAll();
}

/** About its middle. */
function turnSelection(selected: Selection, turn: Turn): void {
  const level = work.level.value;
  const { x, y, width, height } = selected.area;
  if (sameSize(selected.area, level)) return turnMap(turn);
  const next = turned(lift(level, selected).clip, turn);
  if (next.width > level.width || next.height > level.height)
    return warn(`Turned, it would be ${sizeOf(next)} and not fit. Make the map larger first.`);
  const corner = {
    x: x + Math.trunc((width - next.width) / 2),
    y: y + Math.trunc((height - next.height) / 2),
  };
  commit(relay(selected, corner, turn));
}

function copySelection({ area }: Selection): void {
  copied.value = copyArea(work.level.value, area);
  say(`Copied ${sizeOf(area)}.`);
}

function deleteSelection(selected: Selection): void {
  commit({ level: lift(work.level.value, selected).under });
  selection.value = null;
}

function cutSelection(selected: Selection): void {
  copySelection(selected);
  deleteSelection(selected);
}

/** At the cursor, ready to be moved. */
export function pasteClip(clip = copied.value): void {
  const level = work.level.value;
  if (!clip || !work.drawable.value) return;
  tool.value = 'select';
  const fits = clip.width <= level.width && clip.height <= level.height;
  const news = fits
    ? ''
    : `The ${sizeOf(clip)} did not all fit. Make the map larger and paste again to get the rest.`;
  commit({ level: lay(level, clip, cursor.value) }, news);
  announce('Pasted and selected.');
}

/** It works only while cells are selected. */
function onSelection(
  label: string,
  icon: IconName,
  keys: string[],
  act: (selected: Selection) => void,
): Command {
  const enabled = (): boolean => selection.value !== null && work.drawable.value;
  return { label, icon, keys, enabled, run: () => selection.value && act(selection.value) };
}

export const SELECTION_COMMANDS: Command[] = [
  { label: 'Select all', icon: 'select', keys: ['Ctrl+A'], run: selectAll },
  onSelection('Copy', 'copy', ['Ctrl+C'], copySelection),
  onSelection('Cut', 'cut', ['Ctrl+X'], cutSelection),
  { label: 'Paste', icon: 'paste', run: pasteClip, enabled: () => copied.value !== null },
  onSelection('Delete', 'trash', ['Delete', 'Backspace'], deleteSelection),
  onSelection('Mirror', 'mirror', ['X'], (selected) => turnSelection(selected, TURNS.mirror)),
  onSelection('Flip', 'flip', ['Y'], (selected) => turnSelection(selected, TURNS.flip)),
  onSelection('Rotate', 'rotate', ['T'], (selected) => turnSelection(selected, TURNS.clockwise)),
];
