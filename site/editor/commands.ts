// Everything that has a button or a shortcut. The toolbars, the keys and the help all read this one list.
import { TURNS } from '../../tools/edit/clip.ts';
import { wallBorder } from '../../tools/edit/paint.ts';
import { showHelp } from './help.tsx';
import { showOpen } from './opening/open-dialog.tsx';
import { showBot } from './play-test/bot-dialog.tsx';
import type { PlayTest } from './play-test/play-test.tsx';
import { showDownload } from './sending/download.tsx';
import { showPropose } from './sending/propose.tsx';
import { showShare } from './sending/share.tsx';
import { commit, focusMap, type Editor, type OverlayName } from './state/editor.ts';
import type { LevelStorage } from './storage/level-storage.tsx';
import { digitShortcuts, tileShortcuts, toolShortcuts } from './tools/palette.tsx';
import { showResize } from './tools/resize-dialog.tsx';
import { copySelection, deleteSelection, pasteClip, selectAll, turnSelection } from './tools/selecting.ts';
import type { Command, Shortcut } from './ui/command.tsx';

export type BarName =
  'File' | 'History' | 'Send' | 'Bot' | 'Test' | 'Help' | 'Map' | 'Overlays' | 'Zoom' | 'Selection';

export interface Commands {
  readonly bars: Record<BarName, Command[]>;
  readonly shortcuts: readonly Shortcut[];
}

function historyCommands({ work, notices }: Editor): Command[] {
  const go = (way: 'undo' | 'redo', done: string) => () => {
    work[way]();
    notices.announce(done);
  };
  return [
    {
      label: 'Undo',
      icon: 'undo',
      keys: ['Ctrl+Z'],
      run: go('undo', 'Undone.'),
      enabled: () => work.canUndo.value,
    },
    {
      label: 'Redo',
      icon: 'redo',
      keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
      run: go('redo', 'Redone.'),
      enabled: () => work.canRedo.value,
    },
  ];
}

function mapCommands(editor: Editor): Command[] {
  const { work, notices } = editor;
  const enabled = (): boolean => work.drawable.value;
  const wall = (): void => {
    const walled = wallBorder(work.level.value);
    if (walled === work.level.value) notices.say('The border is already walled.');
    else commit(editor, { level: walled });
  };
  return [
    { label: 'Wall the border', icon: 'border', run: wall, enabled },
    { label: 'Resize', icon: 'resize', run: () => showResize(editor), enabled },
  ];
}

function selectionCommands(editor: Editor): Command[] {
  const { selection, clip, work } = editor;
  const enabled = (): boolean => selection.value !== null && work.drawable.value;
  const cut = (): void => {
    copySelection(editor);
    deleteSelection(editor);
  };
  return [
    { label: 'Select all', icon: 'select', keys: ['Ctrl+A'], run: () => selectAll(editor) },
    { label: 'Copy', icon: 'copy', keys: ['Ctrl+C'], run: () => copySelection(editor), enabled },
    { label: 'Cut', icon: 'cut', keys: ['Ctrl+X'], run: cut, enabled },
    { label: 'Paste', icon: 'paste', run: () => pasteClip(editor), enabled: () => clip.value !== null },
    {
      label: 'Delete',
      icon: 'trash',
      keys: ['Delete', 'Backspace'],
      run: () => deleteSelection(editor),
      enabled,
    },
    { label: 'Mirror', icon: 'mirror', keys: ['X'], run: () => turnSelection(editor, TURNS.mirror), enabled },
    { label: 'Flip', icon: 'flip', keys: ['Y'], run: () => turnSelection(editor, TURNS.flip), enabled },
    {
      label: 'Rotate',
      icon: 'rotate',
      keys: ['T'],
      run: () => turnSelection(editor, TURNS.clockwise),
      enabled,
    },
  ];
}

function overlayCommands({ overlays }: Editor): Command[] {
  const toggle = (name: OverlayName, label: string, key: string): Command => ({
    label,
    icon: name,
    keys: [key],
    run: () => (overlays[name].value = !overlays[name].value),
    pressed: () => overlays[name].value,
  });
  return [
    toggle('grid', 'Grid', 'G'),
    toggle('wiring', 'Wiring', 'W'),
    toggle('reach', 'Reachable', 'C'),
    toggle('arena', 'Arena', 'A'),
  ];
}

function zoomCommands({ viewport, cursor }: Editor): Command[] {
  return [
    { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => viewport.zoomStep(-1, cursor.value) },
    { label: 'Zoom in', icon: 'zoomIn', keys: ['+', '='], run: () => viewport.zoomStep(1, cursor.value) },
    { label: 'Fit the map', icon: 'fit', keys: ['Z'], run: () => viewport.fit() },
  ];
}

function escapeShortcut({ gesture, selection, linkFrom, notices }: Editor): Shortcut {
  const run = (): void => {
    if (gesture.busy) return gesture.cancel();
    if (!document.activeElement?.matches('.ed-map')) return focusMap();
    selection.value = linkFrom.value = null;
    notices.clear();
  };
  return { label: 'Cancel, or go to the map', keys: ['Escape'], run };
}

export function createCommands(editor: Editor, storage: LevelStorage, playTest: PlayTest): Commands {
  const bars: Commands['bars'] = {
    File: [
      { label: 'New', icon: 'new', run: () => storage.openBlank() },
      { label: 'Open', icon: 'open', keys: ['Ctrl+O'], run: () => showOpen(editor, storage) },
      { label: 'Save', icon: 'save', keys: ['Ctrl+S'], run: () => storage.save() },
    ],
    History: historyCommands(editor),
    Send: [
      { label: 'Download', icon: 'download', run: () => showDownload(editor) },
      { label: 'Share', icon: 'share', run: () => showShare(editor) },
      { label: 'Propose this level', icon: 'propose', run: () => showPropose(editor) },
    ],
    Bot: [{ label: 'Let the bot try', icon: 'bot', run: () => showBot(editor, playTest) }],
    Test: [{ label: 'Test', icon: 'play', keys: ['F5', 'Ctrl+Enter'], run: () => playTest.start() }],
    Help: [{ label: 'Help', icon: 'help', keys: ['?', 'F1'], run: () => showHelp(topics) }],
    Map: mapCommands(editor),
    Overlays: overlayCommands(editor),
    Zoom: zoomCommands(editor),
    Selection: selectionCommands(editor),
  };
  const topics: Record<string, Shortcut[]> = {
    Tools: toolShortcuts(editor),
    Tiles: tileShortcuts(editor),
    Editing: [...bars.History, ...bars.Selection, escapeShortcut(editor)],
    View: [...bars.Zoom, ...bars.Overlays],
    Level: [...bars.Test, ...bars.File, ...bars.Help],
  };
  return { bars, shortcuts: [...Object.values(topics).flat(), ...digitShortcuts(editor)] };
}
