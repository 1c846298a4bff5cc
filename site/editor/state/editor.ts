// The state that the editor's parts share.
import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Atlas } from '../../../game/art/frames.ts';
import type { Store } from '../../../game/host/storage.ts';
import type { Area, Cell, Grid, Level } from '../../../game/level/level.ts';
import type { Registry } from '../../../game/level/registry.ts';
import type { Edit } from '../../../tools/edit/consequences.ts';
import type { LevelFile } from '../../../tools/edit/level-file.ts';
import { plainBrush, type Brush } from '../../../tools/edit/paint.ts';
import type { Repository } from '../../../tools/edit/propose.ts';
import { nearestOnMap, type GridPoint } from '../../../tools/edit/shapes.ts';
import type { Diagnostic } from '../../../tools/lint/diagnostic.ts';
import type { SiteRules } from '../../../tools/lint/rule-book.ts';
import type { Portal } from '../../player/portal.ts';
import { Viewport } from '../canvas/viewport.ts';
import { Checks } from '../checks/checks.ts';
import type { LayerName } from '../design/job.ts';
import { ActiveGesture, type Gesture } from './gesture.ts';
import { Notices } from './notices.ts';
import { Workspace } from './workspace.ts';

/** What the site's config says about the pack that a level is meant for. */
export interface PackSettings {
  readonly repository?: Repository;
  readonly rules?: SiteRules;
}

export interface Surroundings extends PackSettings {
  readonly portal: Portal;
  readonly registry: Registry;
  readonly store: Store;
  readonly atlas: Atlas;
}

export interface Selection {
  readonly area: Area;
  /** After a paste or a move, so that moving it again uncovers what it lay on. */
  readonly lifted?: { readonly clip: Grid; readonly under: Level; readonly result: Level };
}

export type ToolName = 'paint' | 'erase' | 'box' | 'fill' | 'pick' | 'select' | 'link' | 'pan';
export type OverlayName = 'grid' | 'wiring' | 'reach' | 'arena';
export type PanelName = 'draw' | 'problems' | 'design' | 'text' | 'details';

export interface Editor extends Surroundings {
  readonly work: Workspace;
  /** The work as it last came to rest. What is too slow to do during a stroke follows this. */
  readonly settled: ReadonlySignal<LevelFile>;
  readonly checks: Checks;
  readonly viewport: Viewport;
  readonly notices: Notices;
  readonly gesture: ActiveGesture;
  /** The cell under the pointer or the arrow keys. */
  readonly cursor: Signal<GridPoint>;
  readonly tool: Signal<ToolName>;
  readonly brush: Signal<Brush>;
  readonly selection: Signal<Selection | null>;
  readonly clip: Signal<Grid | null>;
  /** The trigger or gate at which a link was begun. */
  readonly linkFrom: Signal<Cell | null>;
  readonly overlays: Record<OverlayName, Signal<boolean>>;
  /** The overlays that the Design panel draws while it is open. */
  readonly layers: Signal<ReadonlySet<LayerName>>;
  /** On a small screen the tools are one of the panels, and most commands are in a menu. */
  readonly compact: ReadonlySignal<boolean>;
  readonly panel: Signal<PanelName>;
  /** The problem last chosen from the list. */
  readonly chosenProblem: Signal<Diagnostic | null>;
}

/** What nearly every component takes. */
export interface EditorProps {
  readonly editor: Editor;
}

const SETTLE_MS = 150;
const SMALL_SCREEN = '(width < 40rem) or (height < 30rem)';

function followMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => (matches.value = media.matches);
  return matches;
}

function settle(work: Workspace): ReadonlySignal<LevelFile> {
  const settled = signal(work.file.value);
  effect(() => {
    const isAtRest = work.shown.value === work.snapshot.value.level;
    const timer = isAtRest ? setTimeout(() => (settled.value = work.file.value), SETTLE_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return settled;
}

/** Undo, typing and opening can all change the map's size, which leaves places on the old map meaningless. */
function followMapSize({ work, viewport, cursor, selection }: Editor): void {
  computed(() => `${work.level.value.width} ${work.level.value.height}`).subscribe(() => {
    cursor.value = nearestOnMap(work.level.value, cursor.value);
    selection.value = null;
    viewport.refit();
  });
}

/** A gesture or link that is half done does not outlive its tool or its map. */
function dropWhatIsHalfDone({ work, tool, gesture, linkFrom, selection }: Editor): void {
  for (const changing of [work.level, tool]) {
    changing.subscribe(() => {
      gesture.cancel();
      linkFrom.value = null;
      if (tool.value !== 'select') selection.value = null;
    });
  }
}

export function createEditor(surroundings: Surroundings, file: LevelFile): Editor {
  const { registry, rules } = surroundings;
  const work = new Workspace(registry, file);
  const settled = settle(work);
  const compact = followMedia(SMALL_SCREEN);
  const editor: Editor = {
    ...surroundings,
    work,
    settled,
    checks: new Checks(work, settled, { registry: registry.data, rules }),
    viewport: new Viewport(() => work.level.peek()),
    notices: new Notices(),
    gesture: new ActiveGesture(),
    cursor: signal({ x: 1, y: 1 }),
    tool: signal('paint'),
    brush: signal(plainBrush(registry.wall)),
    selection: signal(null),
    clip: signal(null),
    linkFrom: signal(null),
    overlays: { grid: signal(true), wiring: signal(true), reach: signal(false), arena: signal(false) },
    layers: signal(new Set(['route', 'required', 'optional', 'idle', 'unneeded', 'sealed'])),
    compact,
    panel: signal(compact.value ? 'draw' : 'problems'),
    chosenProblem: signal(null),
  };
  followMapSize(editor);
  dropWhatIsHalfDone(editor);
  work.level.subscribe(() => editor.notices.clear());
  editor.checks.lint.subscribe(() => (editor.chosenProblem.value = null));
  return editor;
}

/** Every change from the canvas comes through here. It is one undo step, and its consequences are told. */
export function commit({ work, checks, notices }: Editor, edit: Edit, news = ''): void {
  const before = work.level.value;
  work.draw(edit.level);
  if (!work.drawable.value) return;
  if (news) notices.say(news);
  if (edit.level !== before)
    checks.compare(before, edit, (consequences) => notices.report(consequences, news));
}

/** Shows each state of a drag as a preview, and commits the last. */
export function drawing(editor: Editor, at: GridPoint, drawTo: (to: GridPoint) => Edit): Gesture {
  const { preview } = editor.work;
  let edit: Edit;
  const move = (to: GridPoint): void => {
    edit = drawTo(to);
    preview.value = edit.level;
  };
  move(at);
  return { move, end: () => commit(editor, edit), cancel: () => (preview.value = null) };
}

export function focusMap(): void {
  document.querySelector<HTMLElement>('.ed-map')?.focus({ preventScroll: true });
}
