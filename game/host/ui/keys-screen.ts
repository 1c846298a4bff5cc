import { BINDING_NAMES, BINDINGS, rebind, type Binding } from '../input/keys.ts';
import type { Services } from '../services.ts';
import { button, h, type Child } from './dom.ts';
import type { Screen } from './menus.ts';

/** These belong to the browser or to the menus. */
const RESERVED_KEYS = /^(Escape|Tab|Control|Alt|Meta|F\d|Unidentified|$)/;

/** The code of the next key that is pressed on the control. It is empty if the control is left first. */
function nextKey(control: HTMLElement): Promise<string> {
  control.focus();
  return new Promise<string>((resolve) => {
    control.onblur = () => resolve('');
    control.onkeydown = (event) => {
      if (event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) resolve(event.code);
    };
  }).finally(() => (control.onkeydown = control.onblur = null));
}

export function keysScreen(services: Services): Screen {
  const { labels, menus, shell } = services;
  const keysOf = (binding: Binding): string[] => labels.of(binding, 'keyboard');
  const controls = new Map<Binding, HTMLElement>(
    BINDINGS.map((binding) => [binding, button('', () => ask(binding))]),
  );
  const show = (binding: Binding, ...value: Child[]): void =>
    controls.get(binding)!.replaceChildren(BINDING_NAMES[binding], h('span', {}, ...value));
  const showAll = (): void => {
    for (const binding of BINDINGS) show(binding, ...keysOf(binding).map((key) => h('kbd', {}, key)));
  };
  const remap = (binding: Binding, code: string): void => {
    const before = BINDINGS.map((other) => keysOf(other).join(' or '));
    services.changeSettings({ keys: rebind(services.settings.keys, binding, code) });
    BINDINGS.forEach((other, index) => {
      const [name, now] = [BINDING_NAMES[other], keysOf(other).join(' or ')];
      if (other !== binding && now !== before[index])
        shell.notify(`That key was used for ${name}. ${name} is now on ${now}.`);
    });
  };
  const ask = async (binding: Binding): Promise<void> => {
    show(binding, 'Press a key…');
    const code = await nextKey(controls.get(binding)!);
    if (!RESERVED_KEYS.test(code)) remap(binding, code);
    showAll();
  };
  const reset = (): void => {
    services.changeSettings({ keys: {} });
    showAll();
  };
  showAll();
  const body = [h('div', { class: 'wo-keys' }, ...controls.values())];
  return {
    name: 'keys',
    title: 'Keys',
    body,
    items: [menus.backItem, { label: 'Reset keys', choose: reset }],
  };
}
