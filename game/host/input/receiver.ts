import type { Binding } from './keys.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** Where a device sends its buttons. A source is one key, button or finger. */
export interface Receiver {
  press(source: string, binding: Binding): void;
  release(source: string): void;
}

/** For a device that knows only what is held now: the function returned sends what has changed. */
export function followHeld(name: string, receiver: Receiver): (held: readonly Binding[]) => void {
  let before: ReadonlySet<Binding> = new Set();
  return (held) => {
    const now = new Set(held);
    for (const binding of before) if (!now.has(binding)) receiver.release(`${name}:${binding}`);
    for (const binding of now) if (!before.has(binding)) receiver.press(`${name}:${binding}`, binding);
    before = now;
  };
}
