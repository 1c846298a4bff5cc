import type { Binding } from './keys.ts';
import { stickDirections } from './stick.ts';

/** Buttons by their place in the standard layout, named as on an Xbox pad. */
export const PAD_BUTTONS: readonly { index: number; label: string; binding: Binding }[] = [
  { index: 0, label: 'A', binding: 'shoot' },
  { index: 1, label: 'B', binding: 'ability' },
  { index: 2, label: 'X', binding: 'use' },
  { index: 3, label: 'Y', binding: 'undo' },
  { index: 6, label: 'LT', binding: 'ability' },
  { index: 7, label: 'RT', binding: 'shoot' },
  { index: 8, label: 'Back', binding: 'help' },
  { index: 9, label: 'Start', binding: 'pause' },
  { index: 12, label: '↑', binding: 'up' },
  { index: 13, label: '↓', binding: 'down' },
  { index: 14, label: '←', binding: 'left' },
  { index: 15, label: '→', binding: 'right' },
];

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that embeds the player may forbid gamepads.
    return [];
  }
}

export function heldOnGamepads(fourWay: boolean): Binding[] {
  return connectedPads().flatMap(({ axes: [x = 0, y = 0], buttons }) => [
    ...stickDirections(x, y, fourWay),
    ...PAD_BUTTONS.filter(({ index }) => buttons[index]?.pressed).map(({ binding }) => binding),
  ]);
}
