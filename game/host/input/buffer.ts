import type { Action, Click, Controls } from '../module.ts';

const REPEAT_DELAY_TICKS = 15;
const REPEAT_EVERY_TICKS = 7;

/** Gathers what happens between two steps, so that no tap is lost. A source is one key, button or finger. */
export interface InputBuffer {
  press(source: string, action: Action): void;
  /** Holds an action without it counting as a press. */
  hold(source: string, action: Action): void;
  release(source: string): void;
  click(place: Click): void;
  releaseAll(): void;
  /** Call once a step. */
  take(): Controls;
}

export function createInputBuffer(): InputBuffer {
  const down = new Map<string, Action>();
  let tapped: Action[] = [];
  let presses: Action[] = [];
  let clicks: Click[] = [];
  /** As on a keyboard, only the latest press repeats. */
  let repeat: { source: string; action: Action; inTicks: number } | undefined;

  const hold = (source: string, action: Action): void => {
    down.set(source, action);
    tapped.push(action);
  };
  const forgetTaps = (): void => {
    tapped = [];
    presses = [];
    clicks = [];
  };
  const runRepeat = (): Action | undefined => {
    if (!repeat || !down.has(repeat.source) || --repeat.inTicks > 0) return undefined;
    repeat.inTicks = REPEAT_EVERY_TICKS;
    presses.push(repeat.action);
    return repeat.action;
  };
  return {
    hold,
    press(source, action) {
      if (down.has(source)) return;
      hold(source, action);
      presses.push(action);
      repeat = { source, action, inTicks: REPEAT_DELAY_TICKS };
    },
    release: (source) => void down.delete(source),
    click: (place) => void clicks.push(place),
    releaseAll() {
      down.clear();
      repeat = undefined;
      forgetTaps();
    },
    take() {
      const repeated = runRepeat();
      const controls = { held: new Set([...down.values(), ...tapped]), presses, repeated, clicks };
      forgetTaps();
      return controls;
    },
  };
}
