import { h } from '../../../game/host/ui/dom.ts';
import { tileAt, type Level } from '../../../game/level/level.ts';
import { MAX_SIDE } from '../../../game/level/limits.ts';
import { capitalised } from '../../../game/level/words.ts';
import { lossesOf, MIN_SIDE, resize, type Resize } from '../../../tools/edit/resize.ts';
import type { Editor } from '../editor.ts';
import { field } from '../widgets.ts';
import { offItsGate } from '../words.ts';
import { openDialog } from './dialog.ts';

/** Such as "This drops: exit, spikes × 3." Empty when nothing is dropped. */
function lossWarning(level: Level, change: Resize): string {
  const { dropped, displaced } = lossesOf(level, change);
  const counts = new Map<string, number>();
  for (const cell of dropped) {
    const { name } = tileAt(level, cell);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const list = [...counts].map(([name, count]) => (count > 1 ? `${name} × ${count}` : name)).join(', ');
  const rewiring = displaced.length > 0 ? ` It also takes ${offItsGate(level, displaced[0].cell)}.` : '';
  return list && `This drops: ${list}.${rewiring}`;
}

const sizeInput = (value: number): HTMLInputElement =>
  h('input', { type: 'number', min: MIN_SIDE, max: MAX_SIDE, required: true, value });

const sideSelect = (...sides: string[]): HTMLSelectElement =>
  h('select', {}, ...sides.map((value) => h('option', { value }, capitalised(value))));

export function showResize({ work, viewport, notices }: Editor): void {
  const level = work.level.value;
  const [width, height] = [sizeInput(level.width), sizeInput(level.height)];
  const [across, down] = [sideSelect('right', 'left'), sideSelect('bottom', 'top')];
  const loss = h('p', { class: 'ed-callout', role: 'status' });
  const submit = h('button', { class: 'button primary' }, 'Resize');
  const fields = [
    field('Width', width),
    field('Side that moves', across),
    field('Height', height),
    field('End that moves', down),
  ];
  const form = h(
    'form',
    { class: 'stack' },
    h('div', { class: 'ed-pairs' }, ...fields),
    loss,
    h('div', {}, submit),
  );
  const wanted = (): Resize =>
    ({
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      across: across.value,
      down: down.value,
    }) as Resize;

  form.oninput = () => {
    loss.textContent = form.checkValidity() ? lossWarning(level, wanted()) : '';
    submit.textContent = loss.textContent ? 'Resize and drop them' : 'Resize';
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const change = wanted();
    dialog.close();
    if (change.width === level.width && change.height === level.height) return;
    work.draw(resize(level, change));
    viewport.fit();
    notices.say(`The map is now ${change.width} by ${change.height} cells.`);
  };
  const dialog = openDialog('Resize the map', h('p', {}, 'The border moves, with any exit in it.'), form);
  width.select();
}
