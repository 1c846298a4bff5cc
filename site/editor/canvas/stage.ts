import { effect } from '@preact/signals-core';
import { h } from '../../../game/host/ui/dom.ts';
import type { Area } from '../../../game/level/level.ts';
import { pointOf } from '../../../tools/edit/shapes.ts';
import type { Editor } from '../editor.ts';
import { followKeyboard } from './keyboard.ts';
import { keepDrawn } from './picture.ts';
import { followPointer } from './pointer.ts';

/** A frame round some cells. It is an element, so that moving it repaints nothing on the canvas. */
function marker({ viewport }: Editor, className: string, areaOf: () => Area | null): HTMLElement {
  const element = h('div', { class: `ed-marker ${className}` });
  effect(() => {
    const [area, { x, y, cellSize }] = [areaOf(), viewport.view.value];
    element.hidden = !area;
    if (!area) return;
    element.style.translate = `${x + area.x * cellSize}px ${y + area.y * cellSize}px`;
    element.style.width = `${area.width * cellSize}px`;
    element.style.height = `${area.height * cellSize}px`;
  });
  return element;
}

export function mapCanvas(editor: Editor): HTMLElement {
  const { viewport, cursor, selection, linkFrom, work, tool } = editor;
  const canvas = h('canvas');
  const ONE_CELL = { width: 1, height: 1 };
  const element = h(
    'div',
    {
      class: 'ed-map',
      tabindex: 0,
      role: 'application',
      'aria-label':
        'Map. Arrow keys move the cursor, Space uses the tool, and the question mark opens the help.',
    },
    canvas,
    marker(editor, 'ed-selection', () => selection.value?.area ?? null),
    marker(editor, 'ed-link-from', () =>
      linkFrom.value === null ? null : { ...pointOf(work.level.value, linkFrom.value), ...ONE_CELL },
    ),
    marker(editor, 'ed-cursor', () => ({ ...cursor.value, ...ONE_CELL })),
  );
  effect(() => void (element.dataset.tool = work.certain.value ? tool.value : 'pan'));
  new ResizeObserver(([{ contentRect }]) => {
    // It has no size while a play-test hides it.
    if (contentRect.width > 0) viewport.setSize(contentRect.width, contentRect.height);
  }).observe(element);
  followPointer(editor, element);
  followKeyboard(editor, element);
  keepDrawn(editor, canvas);
  return element;
}
