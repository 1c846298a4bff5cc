import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { solve } from '../../tools/solve/bot/solve.ts';
import { FIXTURES, ROOT } from './paths.ts';
import { puzzle, puzzleText } from './puzzles.ts';

/** A committed run with a plate, levers, spikes, chasers and a boss fight. */
export const BOSS_MAP = join(FIXTURES, 'authored/slag_throne.txt');
export const BOSS_RUN = join(FIXTURES, 'replays/slag_throne.wizard.replay.json');

/** A coin, a small key and its door, a switch and its shutter, a one-way, and a block for a socket. */
const PUZZLE = ['P$!+.U>.Q.@W', '...WIWW....X'];

/** A script for any JavaScript engine. Its value is the result of a run, its last hash and all of its state, as JSON. */
function runScript(map: string, replay: string, registry: 'BUILT_IN_REGISTRY' | 'PUZZLE_REGISTRY') {
  const contents = `
    import { readLevel } from './game/level/parse.ts';
    import { ${registry} } from './game/level/registry.ts';
    import { stateHash } from './game/replay/hash.ts';
    import { verifyReplay } from './game/replay/verify.ts';
    const { result, world } = verifyReplay(readLevel(${JSON.stringify(map)}, ${registry}), ${replay});
    const state = { ...world, level: null, wiring: null, fired: [...world.fired] };
    export const json = JSON.stringify({ result, hash: stateHash(world), state });`;
  const stdin = { contents, resolveDir: ROOT };
  return `${buildSync({ stdin, bundle: true, globalName: 'run', write: false }).outputFiles[0].text}run.json`;
}

export const bossRunScript = () =>
  runScript(readFileSync(BOSS_MAP, 'utf8'), readFileSync(BOSS_RUN, 'utf8'), 'BUILT_IN_REGISTRY');

export const puzzleRunScript = () =>
  runScript(puzzleText(...PUZZLE), JSON.stringify(solve(puzzle(...PUZZLE), 'elf').replay), 'PUZZLE_REGISTRY');
