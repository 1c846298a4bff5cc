import { constants } from 'node:os';

/** A signal would end the process without its `exit` handlers, which remove temporary files. */
export function exitOnSignals(exitCode?: number): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(exitCode ?? 128 + constants.signals[signal]));
  }
}
