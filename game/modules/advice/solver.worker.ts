// Solves a puzzle off the main thread. Its first message is the level, and each later one a situation.
import type { Situation } from '../../level/board.ts';
import type { Level } from '../../level/level.ts';
import { solveFrom } from '../../proof/puzzle/solve.ts';

let level: Level | undefined;

addEventListener('message', ({ data }: MessageEvent<Level | Situation>) => {
  if ('tiles' in data) level = data;
  else postMessage(solveFrom(level!, data));
});
