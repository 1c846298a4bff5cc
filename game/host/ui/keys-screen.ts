import { BINDING_NAMES, BINDINGS, rebind, type Binding } from '../input/keys.ts';
import type { Save } from '../save/save.ts';
import type { Services } from '../services.ts';
import { button, h } from './dom.ts';
import { backItem, type Screen } from './menus.ts';

/** These belong to the browser or to the menus. */
const RESERVED_KEYS = /^(Escape|Tab|Control|Alt|Meta|F\d|Unidentified|$)/;

/** Takes the next key pressed on the control; a reserved one, or leaving, takes nothing. */
function captureKey(control: HTMLElement, done: (code?: string) => void): void {
  const finish = (code?: string): void => {
    control.onkeydown = control.onblur = null;
    done(code);
  };
  control.onblur = () => finish();
  control.onkeydown = (event) => {
    if (event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) finish(RESERVED_KEYS.test(event.code) ? undefined : event.code);
  };
}

export function keysScreen({ labels, menus, notices, settings, changeSettings }: Services): Screen {
  const controls = new Map<Binding, HTMLElement>(
    BINDINGS.map((binding) => [binding, button('', () => ask(binding))]),
  );
  const show = (binding: Binding, ...value: Node[]): void =>
    controls.get(binding)?.replaceChildren(BINDING_NAMES[binding], h('span', {}, ...value));
  const showAll = (): void => {
    for (const binding of BINDINGS)
      show(binding, ...labels.of(binding, 'keyboard').map((key) => h('kbd', {}, key)));
  };
  const change = (keys: Save['settings']['keys']): void => {
    changeSettings({ keys });
    showAll();
  };
  const keysOf = (binding: Binding): string => labels.of(binding, 'keyboard').join(' or ');
  const remap = (binding: Binding, code: string): void => {
    const others = BINDINGS.filter((other) => other !== binding);
    const before = others.map(keysOf);
    change(rebind(settings().keys, binding, code));
    for (const other of others.filter((each, index) => keysOf(each) !== before[index])) {
      const name = BINDING_NAMES[other];
      notices.notify(`That key was used for ${name}. ${name} is now on ${keysOf(other)}.`);
    }
  };
  const ask = (binding: Binding): void => {
    const control = controls.get(binding) as HTMLElement;
    show(binding, h('em', {}, 'Press a key…'));
    control.focus();
    captureKey(control, (code) => (code ? remap(binding, code) : showAll()));
  };
  showAll();
  return {
    name: 'keys',
    title: 'Keys',
    body: [h('div', { class: 'wo-keys' }, ...controls.values())],
    items: [backItem(menus), { label: 'Reset keys', choose: () => change({}) }],
  };
}
