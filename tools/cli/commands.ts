import type { Command } from 'commander';

/** A command's code is loaded only when it is run, so that none slows the start of another. */
type Entry = [name: string, summary: string, load: () => Promise<{ define(command: Command): void }>];

// prettier-ignore
export const COMMANDS: readonly Entry[] = [
  ['lint', 'find mistakes in maps, and prove that each can be beaten', () => import('./commands/lint.ts')],
];
