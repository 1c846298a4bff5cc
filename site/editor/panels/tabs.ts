import { effect, type Signal } from '@preact/signals-core';
import { button, h, type Child } from '../../../game/host/ui/dom.ts';

export interface Tab<Name extends string> {
  readonly name: Name;
  readonly label: Child;
  readonly content: HTMLElement;
}

export function tabs<Name extends string>(chosen: Signal<Name>, all: readonly Tab<Name>[]): HTMLElement[] {
  const buttons = all.map(({ name, label }) =>
    button(label, () => (chosen.value = name), { class: 'ed-tab', role: 'tab', id: `tab-${name}` }),
  );
  const panels = all.map(({ name, content }) =>
    h('div', { class: 'ed-panel', role: 'tabpanel', tabindex: 0, 'aria-labelledby': `tab-${name}` }, content),
  );
  effect(() =>
    all.forEach(({ name }, index) => {
      const shown = name === chosen.value;
      buttons[index].ariaSelected = String(shown);
      buttons[index].tabIndex = shown ? 0 : -1;
      panels[index].hidden = !shown;
    }),
  );
  const list = h('div', { class: 'ed-tabs', role: 'tablist' }, ...buttons);
  list.onkeydown = ({ key }) => {
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (step === 0) return;
    const next = buttons.at((all.findIndex(({ name }) => name === chosen.value) + step) % all.length);
    next?.focus();
    next?.click();
  };
  return [list, ...panels];
}
