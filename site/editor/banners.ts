// What must stay in sight for as long as it is true.
import { effect } from '@preact/signals-core';
import { h } from '../../game/host/ui/dom.ts';
import { showDownload } from './dialogs/download.ts';
import type { Editor } from './editor.ts';
import type { Keeper } from './keeper.ts';
import { textButton } from './widgets.ts';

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
