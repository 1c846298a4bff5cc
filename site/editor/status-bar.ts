import { effect } from '@preact/signals-core';
import { h } from '../../game/host/ui/dom.ts';
import { cellAt, NO_CELL } from '../../game/level/level.ts';
import type { Editor } from './editor.ts';
import type { Keeper } from './keeper.ts';
import { problemTally } from './panels/problems.ts';
import { TOOLS } from './tools.ts';
import { cellReport } from './words.ts';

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
