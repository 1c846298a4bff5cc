import type { ComponentChildren, VNode } from 'preact';
import type { Area } from '../../../game/level/level.ts';
import { areaOfCell } from '../../../game/view/space.ts';
import { cellArea } from '../../../tools/edit/shapes.ts';
import { brush, cursor, linkFrom, selection, tool } from '../state/editor.ts';
import { work } from '../state/workspace.ts';
import { Swatch } from '../tools/palette.tsx';
import { followKeyboard } from './keyboard.ts';
import { keepDrawn } from './picture.ts';
import { followPointer } from './pointer.ts';
import { viewport } from './viewport.ts';

const LABEL = 'Map. Arrow keys move the cursor, Space uses the tool, and the question mark opens the help.';

/** Frames round cells. They are elements, so that moving one repaints nothing on the canvas. */
function Markers(): VNode {
  const { x, y, cellSize } = viewport.view.value;
  const marker = (kind: string, area: Area, content?: ComponentChildren): VNode => {
    const style = {
      translate: `${x + area.x * cellSize}px ${y + area.y * cellSize}px`,
      width: `${area.width * cellSize}px`,
      height: `${area.height * cellSize}px`,
    };
    return (
      <div class={`ed-marker ed-${kind}`} style={style}>
        {content}
      </div>
    );
  };
  return (
    <>
      {selection.value && marker('selection', selection.value.area)}
      {linkFrom.value !== null && marker('link-from', areaOfCell(work.level.value, linkFrom.value))}
      {marker('cursor', cellArea(cursor.value), <Swatch {...brush.value} />)}
    </>
  );
}

/** The map lasts as long as the page. */
function setUpMap(element: HTMLElement | null): void {
  if (!element) return;
  new ResizeObserver(([{ contentRect }]) => {
    // It has no size while a play-test hides it.
    if (contentRect.width > 0) viewport.setSize(contentRect.width, contentRect.height);
  }).observe(element);
  followPointer(element);
  followKeyboard(element);
  keepDrawn(element.firstChild as HTMLCanvasElement);
}

export function MapView(): VNode {
  return (
    <div
      ref={setUpMap}
      class="ed-map"
      tabIndex={0}
      role="application"
      aria-label={LABEL}
      data-tool={work.drawable.value ? tool.value : 'pan'}
    >
      <canvas />
      <Markers />
    </div>
  );
}
