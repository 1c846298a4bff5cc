import type { VNode } from 'preact';
import type { IconName } from './icons.tsx';
import { IconButton, isTextField } from './widgets.tsx';

export interface Shortcut {
  readonly label: string;
  /** Such as `Ctrl+Z`. The first is the one shown. */
  readonly keys?: readonly string[];
  readonly run: () => unknown;
  /** May read signals, which a button then follows. */
  readonly enabled?: () => boolean;
}

export interface Command extends Shortcut {
  readonly icon: IconName;
  readonly pressed?: () => boolean;
}

export function CommandButton({ label, icon, keys, run, enabled, pressed }: Command): VNode {
  return (
    <IconButton
      icon={icon}
      label={label}
      title={keys ? `${label} (${keys[0]})` : label}
      // Not `disabled`, which would throw the keyboard's focus away after the last undo.
      aria-disabled={enabled && !enabled()}
      aria-pressed={pressed?.()}
      onClick={() => enabled?.() !== false && run()}
    />
  );
}

/** A text field keeps every other key for itself. */
const WORK_WHILE_TYPING = ['Ctrl+S', 'Ctrl+O', 'Ctrl+Enter', 'Escape'];

function keyName({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // On a keyboard without Latin letters, a letter's shortcut goes by its position.
  const typed = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) ? code.replace('Key', '') : key;
  const name = typed.length === 1 ? typed.toUpperCase() : typed;
  // Ctrl with Alt is how Windows reports AltGr, which some layouts need for brackets.
  if (altKey) return /^\w/.test(name) ? `Alt+${name}` : name;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name;
}

export function followShortcuts(shortcuts: readonly Shortcut[], isActive: () => boolean): void {
  document.addEventListener('keydown', (event) => {
    // Autofill sends a keydown with no key.
    if (!event.key || !isActive()) return;
    const name = keyName(event);
    if (isTextField(event.target) && !WORK_WHILE_TYPING.includes(name)) return;
    const shortcut = shortcuts.find(({ keys }) => keys?.includes(name));
    if (!shortcut || shortcut.enabled?.() === false) return;
    event.preventDefault();
    shortcut.run();
  });
}
