import { effect } from '@preact/signals-core';
import { h } from '../../../game/host/ui/dom.ts';
import { NO_CELL } from '../../../game/level/level.ts';
import { pointOf } from '../../../tools/edit/shapes.ts';
import type { Editor } from '../editor.ts';

/** Moves the canvas's cursor to the cell at the caret. */
function followCaret({ lint, settled, cursor, viewport }: Editor, pane: HTMLTextAreaElement): void {
  if (settled.value.text !== pane.value) return;
  const { map } = lint.value;
  const cell = map.cellAt(pane.selectionStart);
  if (cell === NO_CELL) return;
  cursor.value = pointOf(map.level, cell);
  viewport.reveal(cursor.value);
}

export function textPanel(editor: Editor): HTMLElement {
  const { work, settled, panel, chosenProblem } = editor;
  const pane = h('textarea', {
    class: 'ed-text',
    'aria-label': 'Map as text',
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocorrect: 'off',
  });
  const catchUp = (): void => {
    const { text } = work.file.peek();
    if (pane.value !== text) pane.value = text;
  };
  // A large text is slow to lay out, so it follows the canvas only while it shows, and never during a stroke.
  effect(() => void (panel.value === 'text' && settled.value && catchUp()));
  pane.onfocus = catchUp;
  pane.oninput = () => work.setText(pane.value, 'text');
  pane.onkeyup = pane.onclick = () => followCaret(editor, pane);

  chosenProblem.subscribe((problem) => {
    if (!problem || panel.value !== 'text') return;
    // Once the tab has been shown, since a hidden field takes no focus.
    queueMicrotask(() => {
      pane.setSelectionRange(problem.offset, problem.endOffset);
      pane.focus();
    });
  });
  return pane;
}
