import { readFileSync } from 'node:fs';
import { readLevel } from '../../game/level/parse.ts';
import { PUZZLE_REGISTRY } from '../../game/level/registry.ts';

/** Rows of cells, with the walls round them left out. A row without spaces has a cell for each character. */
export function puzzleText(...rows: string[]) {
  const cells = rows.map((row) => ['W', ...row.split(row.includes(' ') ? / +/ : ''), 'W']);
  const edge = cells[0].map(() => 'W');
  return [edge, ...cells, edge].map((row) => row.join(' ')).join('\n') + '\n';
}

export const puzzle = (...rows: string[]) => readLevel(puzzleText(...rows), PUZZLE_REGISTRY);

/** Generated puzzles, with the answers of a separate exhaustive search. */
export const PUZZLE_CASES = readFileSync(new URL('../fixtures/puzzle-cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { name: string; text: string; expect: Record<string, boolean | number> })
  .map((each) => ({ ...each, level: readLevel(each.text, PUZZLE_REGISTRY) }));
