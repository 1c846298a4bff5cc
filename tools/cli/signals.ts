import { constants } from 'node:os';

/**
 * A signal would end the process at once: in the middle of an atomic write, whose draft then stays behind,
 * and without its `exit` handlers. This lets it finish the step that it is in.
 */
export function exitOnSignals(exitCode?: number): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(exitCode ?? 128 + constants.signals[signal]));
  }
}
