import type { Action } from '../module.ts';

/** What the host handles itself. */
export type Command = 'pause' | 'retry' | 'help' | 'fullscreen';

export type Binding = Action | Command;

/** Keys are named by position (`KeyboardEvent.code`), so that they work on any layout. */
export type KeyMap = Readonly<Record<Binding, readonly string[]>>;

export const DEFAULT_KEYS: KeyMap = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  shoot: ['Space'],
  ability: ['ShiftLeft', 'ShiftRight'],
  use: ['KeyE'],
  undo: ['KeyZ', 'Backspace'],
  pause: ['Escape', 'KeyP'],
  retry: ['KeyR'],
  help: ['Slash', 'KeyH'],
  fullscreen: ['KeyF'],
};
