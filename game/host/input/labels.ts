import { PAD_BUTTONS } from './gamepad.ts';
import { BINDING_NAMES, DIRECTIONS, keyLabels, readKeyLayout } from './keys.ts';
import type { Binding, KeyLayout, KeyMap } from './keys.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** What to call the controls, on the device last used. */
export class Labels {
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  readonly #keys: () => KeyMap;
  #layout?: KeyLayout;

  constructor(keys: () => KeyMap) {
    this.#keys = keys;
    void readKeyLayout().then((layout) => (this.#layout = layout));
  }

  /** Each key or button that does something. */
  of(binding: Binding | 'move', device = this.device): string[] {
    if (binding === 'move') return device === 'keyboard' ? this.#moveKeys() : ['Stick'];
    if (device === 'keyboard') return keyLabels(this.#keys()[binding], this.#layout);
    if (device === 'touch') return [BINDING_NAMES[binding]];
    return PAD_BUTTONS.filter((button) => button.binding === binding).map(({ label }) => label);
  }

  /** The first key of each direction, and then the second if each has one. */
  #moveKeys(): string[] {
    const each = DIRECTIONS.map((direction) => this.of(direction, 'keyboard'));
    const sets = [0, 1].map((nth) => each.map((labels) => labels[nth]));
    return sets.filter((set) => set.every(Boolean)).map((set) => set.join(' '));
  }
}
