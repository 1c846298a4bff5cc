import type { Command } from './command.ts';

/** A command's code is loaded only when it is run, so that none slows the start of another. */
type Entry = [name: string, summary: string, load: () => Promise<{ define(command: Command): void }>];

// prettier-ignore
export const COMMANDS: readonly Entry[] = [
  ['lint', 'find mistakes in maps, and prove that each can be beaten', () => import('./commands/lint.ts')],
  ['rules', 'list the lint rules, or explain one', () => import('./commands/rules.ts')],
  ['inspect', 'say what a map means: its size, wiring, boss and solution', () => import('./commands/inspect.ts')],
  ['analyze', 'say what a level is like: its shortest route, and what it requires', () => import('./commands/analyze.ts')],
  ['fmt', 'rewrite maps as UTF-8 with LF and aligned columns', () => import('./commands/fmt.ts')],
  ['solve', 'let the bot play levels, and keep its wins as replays', () => import('./commands/solve.ts')],
  ['replay', 'run a replay on a map, and say how it ends', () => import('./commands/replay.ts')],
  ['build', 'publish a pack as a static site', () => import('./commands/build.ts')],
  ['dev', 'serve a pack on localhost, refreshed as it changes', () => import('./commands/dev.ts')],
  ['preview', 'draw each level as a PNG', () => import('./commands/preview.ts')],
  ['skin', 'start a skin, to draw levels with your own art', () => import('./commands/skin.ts')],
  ['diff', 'say what changed in levels, in words and pictures', () => import('./commands/diff.ts')],
  ['init', 'make a level repository, with checks and publishing set up', () => import('./commands/init.ts')],
  ['new', 'add a level to a pack', () => import('./commands/new.ts')],
  ['export', 'write levels as Tiled maps', () => import('./commands/export.ts')],
  ['import', 'turn Tiled maps or a Sokoban collection into levels', () => import('./commands/import.ts')],
  ['lsp', 'serve an editor: problems as you type, hover, rename and more', () => import('./commands/lsp.ts')],
  ['agent', 'let a program play turn by turn, over JSON Lines', () => import('./commands/agent.ts')],
];
