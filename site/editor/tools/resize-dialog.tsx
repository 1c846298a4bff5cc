import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE } from '../../../game/level/limits.ts';
import { capitalised } from '../../../game/level/words.ts';
import { MIN_SIDE, resize, type Resize } from '../../../tools/edit/resize.ts';
import { sameSize } from '../../../tools/edit/shapes.ts';
import { viewport } from '../canvas/viewport.ts';
import { cellsOf } from '../checks/background.ts';
import { linting } from '../checks/checks.ts';
import type { Forecast } from '../checks/checks.worker.ts';
import { commit } from '../state/editor.ts';
import { work } from '../state/workspace.ts';
import { closeDialogs, openDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/widgets.tsx';

function changeIn(form: HTMLFormElement): Resize {
  const { width, height, across, down } = Object.fromEntries(new FormData(form));
  return { width: Number(width), height: Number(height), across, down } as Resize;
}

function ResizeForm(): VNode {
  const level = work.level.peek();
  const [losses, setLosses] = useState<Forecast | null>(null);
  const foresee = (form: HTMLFormElement): void => {
    const { background } = linting;
    setLosses(null);
    if (!form.checkValidity()) return background.drop('forecast');
    background.run('forecast', { cells: cellsOf(level), change: changeIn(form) }, setLosses);
  };
  const apply = (change: Resize): void => {
    const { width, height } = change;
    closeDialogs();
    if (sameSize(change, level)) return;
    commit(resize(level, change), `The map is now ${width} by ${height} cells.`);
    viewport.fit();
  };
  const size = (name: 'width' | 'height'): VNode => (
    <Field label={capitalised(name)}>
      <input name={name} type="number" min={MIN_SIDE} max={MAX_SIDE} required defaultValue={level[name]} />
    </Field>
  );
  const side = (label: string, name: string, ...sides: string[]): VNode => (
    <Field label={label}>
      <select name={name}>
        {sides.map((value) => (
          <option value={value}>{capitalised(value)}</option>
        ))}
      </select>
    </Field>
  );
  return (
    <form
      class="stack"
      onInput={({ currentTarget }) => foresee(currentTarget)}
      onSubmit={(event) => {
        event.preventDefault();
        apply(changeIn(event.currentTarget));
      }}
    >
      <p>The border moves, with any exit in it.</p>
      <div class="ed-pairs stack">
        {size('width')}
        {side('Side that moves', 'across', 'right', 'left')}
        {size('height')}
        {side('End that moves', 'down', 'bottom', 'top')}
      </div>
      <div class="ed-callout" role="status">
        {losses?.dropped ? <p>This drops: {losses.dropped}.</p> : null}
        {losses?.consequences.length ? <p>{losses.consequences.join(' ')}</p> : null}
      </div>
      <div>
        <button class="button primary">{losses?.dropped ? 'Resize and drop them' : 'Resize'}</button>
      </div>
    </form>
  );
}

export function showResize(): void {
  openDialog('Resize the map', <ResizeForm />)
    .querySelector('input')
    ?.select();
}
