import { PAD_BUTTONS } from './gamepad.ts';
import {
  BINDING_NAMES,
  DIRECTIONS,
  keyLabels,
  readKeyLayout,
  type Binding,
  type KeyLayout,
  type KeyMap,
} from './keys.ts';
import type { Device } from './receiver.ts';

/** What to call the controls, on the device last used. */
export interface Labels {
  device: Device;
  /** Each key or button that does something. */
  of(binding: Binding | 'move', device?: Device): string[];
}

export function createLabels(keys: () => KeyMap): Labels {
  let layout: KeyLayout | undefined;
  void readKeyLayout().then((read) => (layout = read));

  const onKeyboard = (binding: Binding | 'move'): string[] => {
    if (binding !== 'move') return keyLabels(keys()[binding], layout);
    const each = DIRECTIONS.map(onKeyboard);
    return [0, 1]
      .filter((n) => each.every((labels) => labels[n]))
      .map((n) => each.map((labels) => labels[n]).join(' '));
  };
  const labels: Labels = {
    device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
    of(binding, device = labels.device) {
      if (device === 'keyboard') return onKeyboard(binding);
      if (binding === 'move') return ['Stick'];
      if (device === 'touch') return [BINDING_NAMES[binding]];
      return PAD_BUTTONS.filter((button) => button.binding === binding).map(({ label }) => label);
    },
  };
  return labels;
}
