import { TICKS_PER_SECOND } from '../sim/tuning.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the game loses time, rather than running on unseen. */
const MOST_TICKS_A_FRAME = 6;

interface Looped {
  tick(): void;
  draw(fraction: number): void;
}

/** Ticks at a fixed rate on any display, and draws once a frame, until the signal aborts. */
export function startLoop({ tick, draw }: Looped, signal: AbortSignal): void {
  let last: number | undefined;
  let owed = 0;
  const frame = (now: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    owed += Math.min((now - (last ?? now)) / TICK_MS, MOST_TICKS_A_FRAME);
    last = now;
    for (; owed >= 1 && !signal.aborted; owed--) tick();
    if (!signal.aborted) draw(owed);
  };
  requestAnimationFrame(frame);
}
