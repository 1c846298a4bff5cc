// What must stay in sight for as long as it is true.
import { effect } from '@preact/signals-core';
import { h } from '../../game/host/ui/dom.ts';
import { cellAt, NO_CELL } from '../../game/level/level.ts';
import { showDownload } from './dialogs/download.ts';
import type { Editor } from './editor.ts';
import type { Keeper } from './keeper.ts';
import { problemTally } from './panels/problems.ts';
import { TOOLS } from './tools.ts';
import { textButton } from './widgets.ts';
import { cellReport } from './words.ts';

function banner(shown: () => boolean, text: string, ...actions: HTMLElement[]): HTMLElement {
  const element = h('div', { class: 'ed-banner', role: 'alert' }, h('p', {}, text), ...actions);
  effect(() => void (element.hidden = !shown()));
  return element;
}

export function storageBanner(editor: Editor, keeper: Keeper): HTMLElement {
  return banner(
    () => keeper.refused.value,
    "Your work is not being kept: this browser's storage is blocked or full.",
    textButton('Get the file', () => showDownload(editor)),
  );
}

export function guessBanner({ work, notices }: Editor): HTMLElement {
  const accept = (): void => {
    work.acceptGuess();
    notices.say('The text now matches the canvas. Undo brings the old text back.');
  };
  const button = textButton('Keep the guess', accept);
  effect(() => void (button.hidden = work.level.value.tiles.length === 0));
  return banner(
    () => !work.drawable.value,
    'The text has a mistake, so the canvas shows a guess and is locked. Mend it under Problems or Text.',
    button,
  );
}

const KEPT = { saved: 'Saved', draft: 'Draft kept', refused: 'Not kept' };

export function statusBar(editor: Editor, keeper: Keeper): HTMLElement {
  const { work, cursor, tool } = editor;
  const live = (className: string, text: () => string): HTMLElement => {
    const element = h('span', { class: className });
    effect(() => void (element.textContent = text()));
    return element;
  };
  const underCursor = (): string => {
    const cell = cellAt(work.shown.value, cursor.value.x, cursor.value.y);
    return cell === NO_CELL ? '' : cellReport(work.shown.value, cell);
  };
  return h(
    'div',
    { class: 'ed-status' },
    live('ed-place', underCursor),
    live('ed-hint', () => TOOLS[tool.value].hint),
    live('ed-size', () => `${work.level.value.width} × ${work.level.value.height}`),
    problemTally(editor),
    live('ed-kept', () => KEPT[keeper.state.value]),
  );
}
