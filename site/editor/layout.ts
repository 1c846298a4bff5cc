// Puts the editor's parts in their places, and gives them their keys.
import { effect } from '@preact/signals-core';
import { h } from '../../game/host/ui/dom.ts';
import { guessBanner, storageBanner } from './banners.ts';
import { mapCanvas } from './canvas/stage.ts';
import { commandButton, followShortcuts, type Command, type Shortcut } from './command.ts';
import * as commands from './commands.ts';
import { showHelp } from './dialogs/help.ts';
import type { Editor, ToolName } from './editor.ts';
import { icon } from './icons.ts';
import { acceptPastes } from './intake.ts';
import type { Keeper } from './keeper.ts';
import { detailsPanel, nameField } from './panels/details.ts';
import { digitShortcuts, palette, paletteShortcuts } from './panels/palette.ts';
import { problemsPanel, problemsTabLabel } from './panels/problems.ts';
import { tabs } from './panels/tabs.ts';
import { textPanel } from './panels/text.ts';
import { PlayTest } from './play-test.ts';
import { statusBar } from './status-bar.ts';
import { TOOLS } from './tools.ts';
import { group, radios } from './widgets.ts';

const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

function bar(className: string, label: string, members: readonly Command[]): HTMLElement {
  return h(
    'div',
    { class: `ed-bar ${className}`, role: 'group', 'aria-label': label },
    ...members.map(commandButton),
  );
}

function toolChoices({ tool }: Editor): HTMLElement {
  const choices = TOOL_NAMES.map((name) => ({
    label: TOOLS[name].label,
    hint: `${TOOLS[name].label} (${TOOLS[name].key}). ${TOOLS[name].hint}`,
    face: [icon(name), h('span', {}, TOOLS[name].label)],
    chosen: () => tool.value === name,
    choose: () => (tool.value = name),
  }));
  return group('ed-tools', 'Tools', ...radios('tool', choices).labels);
}

function toolShortcuts({ tool, notices }: Editor): Shortcut[] {
  return TOOL_NAMES.map((name) => ({
    label: TOOLS[name].label,
    keys: [TOOLS[name].key],
    run: () => {
      tool.value = name;
      notices.announce(TOOLS[name].label);
    },
  }));
}

function escapeShortcut({ hand, selection, linkFrom, notices }: Editor, map: HTMLElement): Shortcut {
  const run = (): void => {
    if (hand.busy) return hand.cancel();
    if (document.activeElement !== map) return map.focus();
    selection.value = linkFrom.value = null;
    notices.clear();
  };
  return { label: 'Cancel, or go to the map', keys: ['Escape'], run };
}

function sidePanels(editor: Editor, map: HTMLElement): HTMLElement {
  const panels = tabs(editor.panel, [
    { name: 'problems', label: problemsTabLabel(editor), content: problemsPanel(editor, map) },
    { name: 'text', label: 'Text', content: textPanel(editor) },
    { name: 'level', label: 'Theme and title', content: detailsPanel(editor) },
  ]);
  return h('section', { class: 'ed-side', 'aria-label': 'Problems, text and details' }, ...panels);
}

export function layOut(editor: Editor, keeper: Keeper): HTMLElement[] {
  const map = mapCanvas(editor);
  const playTest = new PlayTest(editor, () => map.focus());
  const [file, history] = [commands.fileCommands(editor, keeper), commands.historyCommands(editor)];
  const [trying, selecting] = [commands.tryCommands(editor, playTest), commands.selectionCommands(editor)];
  const [overlays, zoom] = [commands.overlayCommands(editor), commands.zoomCommands(editor)];
  const [sending, shaping] = [commands.sendCommands(editor), commands.mapCommands(editor)];
  const help: Command = {
    label: 'Help',
    icon: 'help',
    keys: ['?', 'F1'],
    run: () => showHelp(shortcuts, buttons),
  };
  const shortcuts: Record<string, Shortcut[]> = {
    Tools: toolShortcuts(editor),
    Tiles: paletteShortcuts(editor),
    Editing: [...history, ...selecting, escapeShortcut(editor, map)],
    View: [...zoom, ...overlays],
    Level: [...trying, ...file, help],
  };
  const buttons = [file, history, sending, trying, shaping, overlays, zoom, selecting].flat();
  const isActive = (): boolean => !playTest.running && !document.querySelector('dialog[open]');
  followShortcuts([...Object.values(shortcuts).flat(), ...digitShortcuts(editor)], isActive);
  acceptPastes(editor, keeper, isActive);

  const selectionBar = bar('ed-floating ed-selecting', 'Selection', selecting);
  effect(() => void (selectionBar.hidden = editor.tool.value !== 'select'));
  const top = [
    nameField(editor),
    bar('ed-file', 'File', file),
    bar('ed-history', 'History', history),
    bar('ed-send', 'Send', sending),
    bar('ed-try', 'Try', trying),
    bar('ed-help', 'Help', [help]),
  ];
  const stage = [
    h(
      'div',
      { class: 'ed-view' },
      bar('ed-shape', 'Map', shaping),
      bar('ed-overlays', 'Overlays', overlays),
      bar('ed-zoom', 'Zoom', zoom),
    ),
    storageBanner(editor, keeper),
    h('div', { class: 'ed-canvas' }, map, selectionBar, guessBanner(editor), editor.notices.element),
    statusBar(editor, keeper),
  ];
  const workbench = h(
    'div',
    { class: 'ed-workbench' },
    h('div', { class: 'ed-top' }, ...top),
    h('div', { class: 'ed-stage' }, ...stage),
    h('div', { class: 'ed-kit' }, toolChoices(editor), palette(editor)),
    sidePanels(editor, map),
  );
  return [workbench, playTest.element];
}
