import { PAD_BUTTONS } from './gamepad.ts';
import { BINDING_NAMES, DIRECTIONS, keyLabel, type Binding, type KeyMap } from './keys.ts';
import type { Device } from './receiver.ts';

type LayoutSource = { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** What to call the controls, on the device last used. */
export interface Labels {
  device: Device;
  /** Each key or button that does something. */
  of(binding: Binding | 'move', device?: Device): string[];
}

export function createLabels(keys: () => KeyMap): Labels {
  let layout: ReadonlyMap<string, string> | undefined;
  // Only Chromium tells the layout, and not inside a frame; elsewhere keys are named as on a US keyboard.
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (map) => (layout = map),
    () => undefined,
  );

  const onKeyboard = (binding: Binding | 'move'): string[] => {
    if (binding !== 'move') return [...new Set(keys()[binding].map((code) => keyLabel(code, layout)))];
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
