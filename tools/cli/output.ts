// All that a command says, and its exit code.
import picocolors from 'picocolors';
import { listed } from '../../game/level/words.ts';
import { describeError, UserError } from '../files/errors.ts';
import { displayPath } from '../files/paths.ts';

/** The version of every command's JSON output. */
const JSON_VERSION = 1;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const forced = FORCE_COLOR ? FORCE_COLOR !== '0' : undefined;

export const colors = picocolors.createColors(
  !NO_COLOR && (forced ?? (process.stdout.isTTY === true && TERM !== 'dumb')),
);

const STEERS_A_TERMINAL = /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\u2060-\u2065\ufeff]/gu;

/**
 * Strangers' text as one harmless line of the same length. It can steer neither a terminal
 * nor a CI runner, which obeys `##[` anywhere in a line and `::` at its start.
 */
export function safe(text: string): string {
  return text
    .replace(STEERS_A_TERMINAL, '\ufffd')
    .replaceAll('##[', '##［')
    .replace(/^(\s*):(?=:)/, '$1：');
}

export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function printWritten(paths: readonly string[]): void {
  print(safe(`Wrote ${listed(paths.map(displayPath))}.`));
}

export function warn(message: string): void {
  printError(`${colors.yellow('warning:')} ${safe(message)}`);
}

/** JSON that parses to the same value, but is as harmless in a log as `safe` text. */
export function safeJson(value: unknown, indent?: number): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(
    /[\x7f-\x9f\p{Bidi_Control}\u2028\u2029]|(?<=##)\[/gu,
    escape,
  );
}

/** Indented for a person at a terminal, and on one line for a program. */
export function printJson(result: object): void {
  print(safeJson({ version: JSON_VERSION, ...result }, process.stdout.isTTY ? 2 : undefined));
}

/** Raises the exit code: 1 for problems found, 2 for wrong usage or a path that cannot be read. */
export function fail(exitCode: 1 | 2): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCode);
}

/** Says what went wrong, and lets the command go on. `WAYOUT_DEBUG=1` adds the stack trace. */
export function reportFailure(error: unknown, path?: string): void {
  printError(`${colors.red('error:')} ${safe(describeError(error, path))}`);
  if (process.env.WAYOUT_DEBUG && error instanceof Error) printError(String(error.stack));
  fail(error instanceof UserError ? error.exitCode : 2);
}

/** After `wayout lint | head` has had enough, the work still ends properly and gives its exit code. */
export function ignoreClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'ERR_STREAM_DESTROYED') reportFailure(error);
  });
  process.stderr.on('error', () => {});
}

/** Quick work shows nothing. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const ERASE_LINE = '\x1b[2K';

/**
 * Counts on stderr, if that is a terminal. It draws on `tick` and not by a timer, as the work may never yield.
 * The cursor is left at the start of the line, so that other output simply takes the count's place.
 */
export function startProgress(label: string, total: number): Record<'tick' | 'stop', () => void> {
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
