const MAX_STEPS = 500;
const MAX_BYTES = 64 * 1024 * 1024;

/** Undo and redo over whole snapshots, all in the order that they were made. */
export interface History<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
}

/** Starts a new step. The oldest are forgotten to bound the memory, but the last can be undone however large. */
export function pushed<T>(history: History<T>, present: T, bytesOf: (snapshot: T) => number): History<T> {
  const past = [...history.past, history.present].slice(-MAX_STEPS);
  let bytes = past.reduce((sum, old) => sum + bytesOf(old), 0);
  while (bytes > MAX_BYTES && past.length > 1) bytes -= bytesOf(past.shift() as T);
  return { past, present, future: [] };
}

/** Carries the last step further, as typing does. */
export function amended<T>({ past }: History<T>, present: T): History<T> {
  return { past, present, future: [] };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
