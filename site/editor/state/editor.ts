// What the author has chosen, and the way that a tool changes the map.
// A page has one editor, so its state is in the signals of this folder, which every part imports.
import { computed, signal } from '@preact/signals';
import type { Area, Cell, Grid, Level } from '../../../game/level/level.ts';
import type { Edit } from '../../../tools/edit/consequences.ts';
import { plainBrush } from '../../../tools/edit/paint.ts';
import { nearestOnMap, type GridPoint } from '../../../tools/edit/shapes.ts';
import type { Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { viewport } from '../canvas/viewport.ts';
import { linting, tellConsequences } from '../checks/checks.ts';
import type { LayerName } from '../design/job.ts';
import { say } from './notices.ts';
import { registry } from './pack.ts';
import { work } from './workspace.ts';

export type ToolName = 'paint' | 'erase' | 'box' | 'fill' | 'pick' | 'select' | 'link' | 'pan';
export type OverlayName = 'grid' | 'wiring' | 'reach' | 'arena' | LayerName;

export interface Selection {
  readonly area: Area;
  /** After a paste or a move, so that moving it again uncovers what it lay on. */
  readonly lifted?: { readonly clip: Grid; readonly under: Level; readonly result: Level };
}

/** One use of a tool. Nothing is final before `end`, because a second finger or Escape may call it off. */
export interface Gesture {
  move(to: GridPoint): void;
  end(): void;
  cancel?(): void;
}

/** The cell under the pointer or the arrow keys. */
export const cursor = signal<GridPoint>({ x: 1, y: 1 });
export const tool = signal<ToolName>('paint');
export const brush = signal(plainBrush(registry.wall));
/** The one under way, whether the pointer or the keyboard began it. */
export const activeGesture = signal<Gesture>();
export const selection = signal<Selection | null>(null);
export const copied = signal<Grid | null>(null);
/** The trigger or gate at which a link was begun. */
export const linkFrom = signal<Cell | null>(null);
/** The problem last chosen from the list. */
export const chosenProblem = signal<Diagnostic | null>(null);
/** Those of the Design panel are drawn only while it is open. */
export const hiddenOverlays = signal<OverlayName[]>(['reach', 'arena', 'heat']);
export const isShown = (overlay: OverlayName): boolean => !hiddenOverlays.value.includes(overlay);

const smallScreen = matchMedia('(width < 40rem) or (height < 30rem)');
/** On a small screen the tools are one of the panels, and most commands are in a menu. */
export const compact = signal(smallScreen.matches);
smallScreen.onchange = ({ matches }) => (compact.value = matches);
export const panel = signal<'draw' | 'problems' | 'design' | 'text' | 'details'>(
  compact.value ? 'draw' : 'problems',
);

// Undo, typing and opening can all change the map's size, which leaves places on the old map meaningless.
computed(() => `${work.level.value.width} ${work.level.value.height}`).subscribe(() => {
  cursor.value = nearestOnMap(work.level.value, cursor.value);
  selection.value = null;
  viewport.refit();
});
// A gesture or link that is half done does not outlive its tool or its map.
for (const changing of [work.level, tool]) {
  changing.subscribe(() => {
    finishGesture('cancel');
    linkFrom.value = null;
    if (tool.value !== 'select') selection.value = null;
  });
}
work.level.subscribe(() => say(''));
linting.latest.subscribe(() => (chosenProblem.value = null));

export function finishGesture(how: 'end' | 'cancel'): void {
  const gesture = activeGesture.value;
  activeGesture.value = undefined;
  gesture?.[how]?.();
}

/** Every change from the canvas comes through here. It is one undo step, and its consequences are told. */
export function commit(edit: Edit, news = ''): void {
  const before = work.level.value;
  work.draw(edit.level);
  if (!work.drawable.value) return;
  if (news) say(news);
  if (edit.level !== before) tellConsequences(before, edit, news);
}

/** Shows each state of a drag as a preview, and commits the last. */
export function drawing(at: GridPoint, drawTo: (to: GridPoint) => Edit): Gesture {
  let edit: Edit;
  const move = (to: GridPoint): void => {
    edit = drawTo(to);
    work.preview.value = edit.level;
  };
  move(at);
  return { move, end: () => commit(edit), cancel: () => (work.preview.value = null) };
}

export function focusMap(): void {
  document.querySelector<HTMLElement>('.ed-map')?.focus({ preventScroll: true });
}
