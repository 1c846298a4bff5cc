// Everything that has a button or a shortcut. The toolbars, the keys and the help all read this one list.
import { capitalised } from '../../game/level/words.ts';
import { wallBorder } from '../../tools/edit/paint.ts';
import { viewport } from './canvas/viewport.ts';
import { showHelp } from './help.tsx';
import { showOpen } from './opening/open-dialog.tsx';
import { showBot } from './play-test/bot-dialog.tsx';
import { startTest } from './play-test/play-test.tsx';
import { showPropose } from './sending/propose.tsx';
import { showDownload, showShare } from './sending/send.tsx';
import {
  activeGesture,
  commit,
  cursor,
  finishGesture,
  focusMap,
  linkFrom,
  hiddenOverlays,
  isShown,
  selection,
  type OverlayName,
} from './state/editor.ts';
import { announce, notice, say } from './state/notices.ts';
import { BLANK, work } from './state/workspace.ts';
import { openLevel, saveWork } from './storage/keep-work.tsx';
import { DIGIT_SHORTCUTS, TILE_SHORTCUTS, TOOL_SHORTCUTS } from './tools/palette.tsx';
import { showResize } from './tools/resize-dialog.tsx';
import { SELECTION_COMMANDS } from './tools/selecting.ts';
import type { Command, Shortcut } from './ui/command.tsx';
import type { IconName } from './ui/icons.tsx';
import { toggled } from './ui/widgets.tsx';

const drawable = (): boolean => work.drawable.value;

function historyCommand(way: 'undo' | 'redo', done: string, keys: string[]): Command {
  const run = (): void => {
    work[way]();
    announce(done);
  };
  return { label: capitalised(way), icon: way, keys, run, enabled: () => work.can(way) };
}

function overlayCommand(label: string, name: OverlayName & IconName, key: string): Command {
  const run = (): unknown => (hiddenOverlays.value = toggled(hiddenOverlays.value, name));
  return { label, icon: name, keys: [key], run, pressed: () => isShown(name) };
}

function wallTheBorder(): void {
  const level = wallBorder(work.level.value);
  if (level === work.level.value) say('The border is already walled.');
  else commit({ level });
}

function escape(): void {
  if (activeGesture.value) return finishGesture('cancel');
  if (!document.activeElement?.matches('.ed-map')) return focusMap();
  selection.value = linkFrom.value = notice.value = null;
}

export const BARS = {
  File: [
    { label: 'New', icon: 'new', run: () => openLevel(BLANK, 'A new level.') },
    { label: 'Open', icon: 'open', keys: ['Ctrl+O'], run: showOpen },
    { label: 'Save', icon: 'save', keys: ['Ctrl+S'], run: saveWork },
  ],
  History: [
    historyCommand('undo', 'Undone.', ['Ctrl+Z']),
    historyCommand('redo', 'Redone.', ['Ctrl+Y', 'Ctrl+Shift+Z']),
  ],
  Send: [
    { label: 'Download', icon: 'download', run: showDownload },
    { label: 'Share', icon: 'share', run: showShare },
    { label: 'Propose this level', icon: 'propose', run: showPropose },
  ],
  Bot: [{ label: 'Let the bot try', icon: 'bot', run: showBot }],
  Test: [{ label: 'Test', icon: 'play', keys: ['F5', 'Ctrl+Enter'], run: startTest }],
  Help: [{ label: 'Help', icon: 'help', keys: ['?', 'F1'], run: (): void => showHelp(TOPICS) }],
  Map: [
    { label: 'Wall the border', icon: 'border', run: wallTheBorder, enabled: drawable },
    { label: 'Resize', icon: 'resize', run: showResize, enabled: drawable },
  ],
  Overlays: [
    overlayCommand('Grid', 'grid', 'G'),
    overlayCommand('Wiring', 'wiring', 'W'),
    overlayCommand('Reachable', 'reach', 'C'),
    overlayCommand('Arena', 'arena', 'A'),
  ],
  Zoom: [
    { label: 'Zoom out', icon: 'zoomOut', keys: ['-'], run: () => viewport.zoomStep(-1, cursor.value) },
    { label: 'Zoom in', icon: 'zoomIn', keys: ['+', '='], run: () => viewport.zoomStep(1, cursor.value) },
    { label: 'Fit the map', icon: 'fit', keys: ['Z'], run: () => viewport.fit() },
  ],
  Selection: SELECTION_COMMANDS,
} satisfies Record<string, Command[]>;

const TOPICS: Record<string, Shortcut[]> = {
  Tools: TOOL_SHORTCUTS,
  Tiles: TILE_SHORTCUTS,
  Editing: [
    ...BARS.History,
    ...BARS.Selection,
    { label: 'Cancel, or go to the map', keys: ['Escape'], run: escape },
  ],
  View: [...BARS.Zoom, ...BARS.Overlays],
  Level: [...BARS.Test, ...BARS.File, ...BARS.Help],
};

export const SHORTCUTS = [...Object.values(TOPICS).flat(), ...DIGIT_SHORTCUTS];
