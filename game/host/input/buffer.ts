import type { Action, Click, Controls } from '../module.ts';

const REPEAT_DELAY_TICKS = 15;
const REPEAT_EVERY_TICKS = 7;

/** Gathers what happens between two steps, so that no tap is lost. A source is one key, button or finger. */
export class InputBuffer {
  readonly #down = new Map<string, Action>();
  readonly #tapped: Action[] = [];
  readonly #presses: Action[] = [];
  readonly clicks: Click[] = [];
  /** As on a keyboard, only the latest press repeats. */
  #repeat?: { source: string; action: Action; inTicks: number };

  /** Holds an action without it counting as a press. */
  hold(source: string, action: Action): void {
    this.#down.set(source, action);
    this.#tapped.push(action);
  }

  press(source: string, action: Action): void {
    if (this.#down.has(source)) return;
    this.hold(source, action);
    this.#presses.push(action);
    this.#repeat = { source, action, inTicks: REPEAT_DELAY_TICKS };
  }

  readonly release = (source: string): void => void this.#down.delete(source);

  releaseAll(): void {
    this.#down.clear();
    this.#repeat = undefined;
    this.take();
  }

  /** Call once a step. */
  take(): Controls {
    const repeat = this.#repeat;
    const repeats = repeat && this.#down.has(repeat.source) && --repeat.inTicks <= 0;
    if (repeats) {
      repeat.inTicks = REPEAT_EVERY_TICKS;
      this.#presses.push(repeat.action);
    }
    return {
      held: new Set([...this.#down.values(), ...this.#tapped.splice(0)]),
      presses: this.#presses.splice(0),
      repeated: repeats ? repeat.action : undefined,
      clicks: this.clicks.splice(0),
    };
  }
}
