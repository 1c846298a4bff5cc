import type { Action, Direction } from '../module.ts';

/** What the host handles itself. */
const COMMANDS = ['pause', 'retry', 'help', 'fullscreen'] as const;

export type Command = (typeof COMMANDS)[number];

export type Binding = Action | Command;

/** Keys are named by position (`KeyboardEvent.code`), so that they work on any layout. */
export type KeyMap = Readonly<Record<Binding, string[]>>;

/** It pauses whatever else does, so that there is always a way to the menu. */
export const ESCAPE = 'Escape';

export const DEFAULT_KEYS: KeyMap = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  shoot: ['Space'],
  ability: ['ShiftLeft', 'ShiftRight'],
  use: ['KeyE'],
  undo: ['KeyZ', 'Backspace'],
  pause: [ESCAPE, 'KeyP'],
  retry: ['KeyR'],
  help: ['KeyH', 'Slash'],
  fullscreen: ['KeyF'],
};

export const BINDING_NAMES: Record<Binding, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  shoot: 'Shoot',
  ability: 'Ability',
  use: 'Use',
  undo: 'Undo',
  pause: 'Pause',
  retry: 'Retry',
  help: 'Help',
  fullscreen: 'Fullscreen',
};

export const BINDINGS = Object.keys(DEFAULT_KEYS) as Binding[];

export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];

export function isDirection(binding: Binding): binding is Direction {
  return (DIRECTIONS as readonly Binding[]).includes(binding);
}

export function isCommand(binding: Binding): binding is Command {
  return (COMMANDS as readonly Binding[]).includes(binding);
}

export function bindingOf(keys: KeyMap, code: string): Binding | undefined {
  return BINDINGS.find((binding) => keys[binding].includes(code));
}

/** Replaces an action's first key, but never Esc. An action that loses its only key gets the one set free. */
export function rebind(keys: KeyMap, binding: Binding, code: string): KeyMap {
  const fixed = keys[binding].filter((key) => key === ESCAPE);
  const [freed, ...others] = keys[binding].filter((key) => key !== ESCAPE);
  const changed = { ...keys, [binding]: [...fixed, code, ...others.filter((other) => other !== code)] };
  const owner = bindingOf(keys, code);
  if (!owner || owner === binding) return changed;
  const kept = keys[owner].filter((other) => other !== code);
  return { ...changed, [owner]: kept.length === 0 && freed ? [freed] : kept };
}

const KEY_LABELS = new Map(
  Object.entries({
    ArrowUp: '↑',
    ArrowLeft: '←',
    ArrowDown: '↓',
    ArrowRight: '→',
    Escape: 'Esc',
    Slash: '/',
  }),
);

/** `layout` tells what is printed on the keys, where the browser knows. */
export function keyLabel(code: string, layout?: ReadonlyMap<string, string>): string {
  return (
    layout?.get(code)?.toUpperCase() ?? KEY_LABELS.get(code) ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '')
  );
}
