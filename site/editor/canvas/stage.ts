import { effect } from '@preact/signals-core';
import { h } from '../../../game/host/ui/dom.ts';
import type { Area } from '../../../game/level/level.ts';
import { areaOfCell } from '../../../game/view/space.ts';
import { cellArea } from '../../../tools/edit/shapes.ts';
import type { Editor } from '../editor.ts';
import { tileSwatch } from '../panels/swatches.ts';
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

/** It shows the tile that a click would paint. */
function cursorMarker(editor: Editor): HTMLElement {
  const element = marker(editor, 'ed-cursor', () => cellArea(editor.cursor.value));
  editor.brush.subscribe((brush) => element.replaceChildren(tileSwatch(editor, brush)));
  return element;
}

export function mapCanvas(editor: Editor): HTMLElement {
  const { viewport, selection, linkFrom, work, tool } = editor;
  const canvas = h('canvas');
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
      linkFrom.value === null ? null : areaOfCell(work.level.value, linkFrom.value),
    ),
    cursorMarker(editor),
  );
  effect(() => void (element.dataset.tool = work.drawable.value ? tool.value : 'pan'));
  new ResizeObserver(([{ contentRect }]) => {
    // It has no size while a play-test hides it.
    if (contentRect.width > 0) viewport.setSize(contentRect.width, contentRect.height);
  }).observe(element);
  followPointer(editor, element);
  followKeyboard(editor, element);
  keepDrawn(editor, canvas);
  return element;
}
