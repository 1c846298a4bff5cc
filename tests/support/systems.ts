// What tests must do differently on Windows, by the reason.
import { test } from 'vitest';

export const isWindows = process.platform === 'win32';

const exceptOnWindows = test.skipIf(isWindows);

/** On Windows, `kill` ends a process at once, whatever the signal. */
export const testWithSignals = exceptOnWindows;

/** The code and signal of a command that runs until Ctrl-C. */
export const EXIT_ON_INTERRUPT = isWindows ? [null, 'SIGINT'] : [0, null];

/** Windows has no `sh`. */
export const testWithShell = exceptOnWindows;

/** Windows allows no colon or line break in a file's name. */
export const testWithOddNames = exceptOnWindows;
