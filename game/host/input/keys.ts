export type Direction = 'up' | 'down' | 'left' | 'right';

/** What a key, a gamepad button or a touch control can mean to a module. */
export type Action = Direction | 'shoot' | 'ability' | 'use' | 'undo' | 'hint';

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
  hint: ['KeyN'],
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
  hint: 'Next step',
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

/** People think of the two as one key, so they are bound and unbound together. */
const SHIFTS = ['ShiftLeft', 'ShiftRight'];

function withTwin(code: string): string[] {
  return SHIFTS.includes(code) ? SHIFTS : [code];
}

/** Letters that no action has by default. */
const SPARE_KEYS = [...'QCVXBMTGYUIJKLO'].map((letter) => `Key${letter}`);

/**
 * A saved choice of keys, made sound: a key does one thing, and every action has one. An action that is left
 * with none gets a free default of its own, or else a free letter.
 */
export function soundKeys(chosen: Partial<KeyMap> = {}): KeyMap {
  const keys = { ...DEFAULT_KEYS };
  const taken = new Set([ESCAPE]);
  const claim = (binding: Binding, codes: string[], most = Infinity): void => {
    keys[binding] = [...new Set(codes)].filter((code) => !taken.has(code)).slice(0, most);
    for (const code of keys[binding]) taken.add(code);
  };
  for (const binding of BINDINGS) claim(binding, chosen[binding] ?? []);
  for (const binding of BINDINGS) if (!chosen[binding]) claim(binding, DEFAULT_KEYS[binding]);
  keys.pause = [ESCAPE, ...keys.pause];
  for (const binding of BINDINGS) {
    if (keys[binding].length === 0) claim(binding, DEFAULT_KEYS[binding]);
    if (keys[binding].length === 0) claim(binding, SPARE_KEYS, 1);
  }
  return keys;
}

/** Replaces an action's first key, but never Esc. An action that loses its only key gets the one set free. */
export function rebind(keys: KeyMap, binding: Binding, code: string): KeyMap {
  const wanted = withTwin(code);
  const old = keys[binding].filter((key) => key !== ESCAPE);
  const freed = old.filter((key) => withTwin(old[0]).includes(key));
  const keysOf = (other: Binding): string[] => {
    const kept = keys[other].filter((key) => !wanted.includes(key) && !freed.includes(key));
    if (other === binding) return [...wanted, ...kept];
    return kept.length > 0 ? kept : freed;
  };
  return soundKeys(Object.fromEntries(BINDINGS.map((other) => [other, keysOf(other)])));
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

/** What is printed on each key, by its code. */
export type KeyLayout = ReadonlyMap<string, string>;

/** The names of an action's keys. Without a layout, they are named as on a US keyboard. */
export function keyLabels(codes: readonly string[], layout?: KeyLayout): string[] {
  const hasBothShifts = SHIFTS.every((code) => codes.includes(code));
  const labelOf = (code: string): string => {
    if (hasBothShifts && SHIFTS.includes(code)) return 'Shift';
    const plain = code.replace(/^(Key|Digit)/, '').replace(/^(Shift)(Left|Right)$/, '$2 $1');
    return layout?.get(code)?.toUpperCase() ?? KEY_LABELS.get(code) ?? plain;
  };
  return [...new Set(codes.map(labelOf))];
}

/** Only Chromium tells the layout, and not inside a frame. */
export async function readKeyLayout(): Promise<KeyLayout | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLayout> } };
  return keyboard?.getLayoutMap().catch(() => undefined);
}
