import type { Binding } from './keys.ts';

/**
 * Shift is a game key, but also the first half of Shift+Tab and of a question mark.
 * So one that is pressed alone waits until it is clear which was meant.
 */
export interface WaitingShift {
  /** It acts by itself after this many ticks. */
  wait(code: string, binding: Binding, ticks: number): void;
  /** It was meant for the game. */
  act(): void;
  drop(): void;
  release(code: string): void;
  tick(): void;
}

export function createWaitingShift(press: (code: string, binding: Binding) => void): WaitingShift {
  let waiting: { code: string; binding: Binding; ticks: number } | undefined;
  const act = (): void => {
    const meant = waiting;
    waiting = undefined;
    if (meant) press(meant.code, meant.binding);
  };
  return {
    act,
    wait: (code, binding, ticks) => (waiting = { code, binding, ticks }),
    drop: () => (waiting = undefined),
    release(code) {
      if (code === waiting?.code) act();
    },
    tick() {
      if (waiting && --waiting.ticks === 0) act();
    },
  };
}
