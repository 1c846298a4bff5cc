interface Counter {
  /** One more item is done. */
  tick(): void;
  stop(): void;
}

/** Quick work shows nothing. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const ERASE_LINE = '\x1b[2K';

/**
 * Counts on stderr, if that is a terminal. It draws on `tick` and not by a timer, as the work may never yield.
 * The cursor is left at the start of the line, so that other output simply takes the count's place.
 */
export function startProgress(label: string, total: number): Counter {
  const visible = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let nextDraw = Date.now() + QUIET_MS;
  let done = 0;
  return {
    tick() {
      done++;
      if (!visible || Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MS;
      process.stderr.write(`${ERASE_LINE}${label} ${done}/${total}\r`);
    },
    stop() {
      if (visible) process.stderr.write(ERASE_LINE);
    },
  };
}
