import type { Binding, Direction } from './keys.ts';
import { DEAD_ZONE, stickDirections } from './receiver.ts';

/** Buttons by their place in the standard layout, named as on an Xbox pad. */
export const PAD_BUTTONS: readonly { index: number; label: string; binding: Binding }[] = [
  { index: 0, label: 'A', binding: 'shoot' },
  { index: 1, label: 'B', binding: 'ability' },
  { index: 2, label: 'X', binding: 'use' },
  { index: 3, label: 'Y', binding: 'undo' },
  { index: 5, label: 'RB', binding: 'hint' },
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

/** Longer than a trigger takes to pass through its middle. */
const REST_TICKS = 30;

/**
 * Gives a function to call once a tick, which says what is held on all pads.
 * Without the standard mapping, an axis may be a pedal that rests at one end, and a button may be a switch.
 * So there each counts only once it has been found, or has stayed, at rest.
 */
export function watchGamepads(): (fourWay: boolean) => Binding[] {
  const ticksAtRest = new Map<string, number>();
  const sticks: Direction[][] = [];
  const read = (pad: Gamepad, part: string, value = 0): number => {
    if (pad.mapping !== '') return value;
    const key = `${pad.index} ${pad.id} ${part}`;
    const ticks = ticksAtRest.get(key);
    if (ticks === REST_TICKS) return value;
    const rested = ticks === undefined ? REST_TICKS : ticks + 1;
    ticksAtRest.set(key, Math.abs(value) < DEAD_ZONE ? rested : 0);
    return 0;
  };
  return (fourWay) =>
    connectedPads().flatMap((pad) => {
      const pressed = PAD_BUTTONS.filter(({ index, label }) =>
        read(pad, label, pad.buttons[index]?.pressed ? 1 : 0),
      );
      const [x, y] = [read(pad, 'x', pad.axes[0]), read(pad, 'y', pad.axes[1])];
      sticks[pad.index] = stickDirections(x, y, fourWay, sticks[pad.index]);
      return [...sticks[pad.index], ...pressed.map(({ binding }) => binding)];
    });
}
