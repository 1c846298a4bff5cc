import { h } from '../../../game/host/ui/dom.ts';
import { LONG_STEP } from '../canvas/keyboard.ts';
import type { Command, Shortcut } from '../command.ts';
import { icon } from '../icons.ts';
import { openDialog } from './dialog.ts';

type Row = readonly [keys: string, what: string];

const FIRST_STEPS = [
  'Choose a tile and paint. A level needs a start, an exit and a wall all round.',
  'Put a gate across a passage and a lever before it, then tie them with the Link tool.',
  'Mend what is listed under Problems, and press Test to play.',
  'Share it as a link, download it, or propose it. Every edit is kept in this browser as you go.',
];

const ON_THE_MAP: Row[] = [
  ['Arrows', `Move the cursor; ${LONG_STEP} cells with Shift`],
  ['Home End PageUp PageDown', 'Go to an edge'],
  ['Space', 'Use the tool. Hold it and move to draw a stroke; for Box and Select, press at each corner'],
  ['0–9', 'Choose a pair number or variant'],
  ['Ctrl+V', 'Paste copied cells, or open a copied map. With Select, paste that map into this one'],
];

const POINTER: Row[] = [
  ['Right-drag', 'Erase'],
  ['Alt+click', 'Pick a tile'],
  ['Wheel Middle-drag', 'Pan'],
  ['Ctrl+wheel', 'Zoom'],
  ['Pinch', 'Zoom and pan with two fingers'],
];

function table(title: string, rows: readonly Row[]): HTMLElement {
  const entries = rows.flatMap(([keys, what]) => [
    h('dt', {}, ...keys.split(' ').map((key) => h('kbd', {}, key))),
    h('dd', {}, what),
  ]);
  return h('section', {}, h('h3', {}, title), h('dl', { class: 'ed-keys' }, ...entries));
}

/** A narrow screen shows the icons alone, and a finger gets no tooltip. */
function legend(buttons: readonly Command[]): HTMLElement {
  const items = buttons.map((command) => h('li', {}, icon(command.icon), command.label));
  return h('section', { class: 'ed-legend' }, h('h3', {}, 'Buttons'), h('ul', {}, ...items));
}

export function showHelp(groups: Record<string, readonly Shortcut[]>, buttons: readonly Command[]): void {
  const tables = Object.entries(groups).map(([title, shortcuts]) =>
    table(
      title,
      shortcuts.flatMap(({ keys, label }): Row[] => (keys ? [[keys[0], label]] : [])),
    ),
  );
  openDialog(
    'Help',
    h('ol', { class: 'ed-steps' }, ...FIRST_STEPS.map((text) => h('li', {}, text))),
    legend(buttons),
    h(
      'div',
      { class: 'ed-columns' },
      table('On the map', ON_THE_MAP),
      table('Mouse and touch', POINTER),
      ...tables,
    ),
    h('p', { class: 'muted' }, 'On a Mac, Command does what Ctrl does.'),
  ).classList.add('wide');
}
