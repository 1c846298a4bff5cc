import type { VNode } from 'preact';
import { LONG_STEP } from './canvas/keyboard.ts';
import type { Shortcut } from './ui/command.tsx';
import { openDialog } from './ui/dialog.tsx';
import { listItems } from './ui/widgets.tsx';

type Row = readonly [keys: string, what: string];

const FIRST_STEPS = [
  'Choose a tile and paint. A level needs a start, an exit and a wall all round.',
  'Put a gate across a passage and a lever before it, then drag from one to the other with the Link tool.',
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

function KeyTable({ title, rows }: { title: string; rows: readonly Row[] }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl class="ed-keys">
        {rows.map(([keys, what]) => (
          <>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{what}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}

export function showHelp(topics: Record<string, readonly Shortcut[]>): void {
  const rowOf = ({ keys, label }: Shortcut): Row[] => (keys ? [[keys[0], label]] : []);
  openDialog(
    'Help',
    <>
      <ol class="steps ed-steps stack tight">{listItems(FIRST_STEPS)}</ol>
      <div class="ed-columns">
        <KeyTable title="On the map" rows={ON_THE_MAP} />
        <KeyTable title="Mouse and touch" rows={POINTER} />
        {Object.entries(topics).map(([title, shortcuts]) => (
          <KeyTable title={title} rows={shortcuts.flatMap(rowOf)} />
        ))}
      </div>
      <p class="muted">On a Mac, Command does what Ctrl does.</p>
    </>,
  ).classList.add('wide');
}
