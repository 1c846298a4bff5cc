// Everything that has a button or a shortcut. The toolbars, the keys and the help all read this one list.
import { wallBorder } from '../../tools/edit/paint.ts';
import type { Command } from './command.ts';
import { showBot } from './dialogs/bot.ts';
import { showDownload } from './dialogs/download.ts';
import { showOpen } from './dialogs/open.ts';
import { showPropose } from './dialogs/propose.ts';
import { showResize } from './dialogs/resize.ts';
import { showShare } from './dialogs/share.ts';
import { commit } from './drawing.ts';
import type { Editor, OverlayName } from './editor.ts';
import type { Keeper } from './keeper.ts';
import type { PlayTest } from './play-test.ts';
import { copySelection, deleteSelection, pasteClip, selectAll } from './selecting.ts';

export function fileCommands(editor: Editor, keeper: Keeper): Command[] {
  return [
    { label: 'New', icon: 'new', run: () => keeper.openBlank() },
    { label: 'Open', icon: 'open', keys: ['Ctrl+O'], run: () => showOpen(editor, keeper) },
    { label: 'Save', icon: 'save', keys: ['Ctrl+S'], run: () => keeper.save() },
  ];
}

export function historyCommands({ work, notices }: Editor): Command[] {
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

export function tryCommands(editor: Editor, playTest: PlayTest): Command[] {
  return [
    { label: 'Let the bot try', icon: 'bot', run: () => showBot(editor, playTest) },
    { label: 'Test', icon: 'play', keys: ['F5', 'Ctrl+Enter'], run: () => playTest.start() },
  ];
}

export function sendCommands(editor: Editor): Command[] {
  return [
    { label: 'Download', icon: 'download', run: () => showDownload(editor) },
    { label: 'Share', icon: 'share', run: () => showShare(editor) },
    { label: 'Propose this level', icon: 'propose', run: () => showPropose(editor) },
  ];
}

export function mapCommands(editor: Editor): Command[] {
  const { work, notices } = editor;
  const enabled = (): boolean => work.drawable.value;
  const wall = (): void => {
    const walled = wallBorder(work.level.value);
    if (walled === work.level.value) notices.say('The border is already walled.');
    else commit(editor, walled);
  };
  return [
    { label: 'Wall the border', icon: 'border', run: wall, enabled },
    { label: 'Resize', icon: 'resize', run: () => showResize(editor), enabled },
  ];
}

export function selectionCommands(editor: Editor): Command[] {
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
  ];
}

export function overlayCommands({ overlays }: Editor): Command[] {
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

export function zoomCommands({ viewport, cursor }: Editor): Command[] {
  return [
    { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => viewport.zoomStep(-1, cursor.value) },
    { label: 'Zoom in', icon: 'zoomIn', keys: ['+', '='], run: () => viewport.zoomStep(1, cursor.value) },
    { label: 'Fit the map', icon: 'fit', keys: ['Z'], run: () => viewport.fit() },
  ];
}
