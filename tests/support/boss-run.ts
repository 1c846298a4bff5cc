import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { FIXTURES, ROOT } from './paths.ts';

/** A committed run with a plate, levers, spikes, chasers and a boss fight. */
export const BOSS_MAP = join(FIXTURES, 'authored/slag_throne.txt');
export const BOSS_RUN = join(FIXTURES, 'replays/slag_throne.wizard.replay.json');

/** A script for any JavaScript engine. Its value is the result of that run and all of its final state, as JSON. */
export function bossRunScript() {
  const contents = `
    import { readLevel } from './game/level/parse.ts';
    import { verifyReplay } from './game/replay/verify.ts';
    const level = readLevel(${JSON.stringify(readFileSync(BOSS_MAP, 'utf8'))});
    const { result, world } = verifyReplay(level, ${readFileSync(BOSS_RUN, 'utf8')});
    const state = { ...world, level: null, wiring: null, fired: [...world.fired] };
    export const json = JSON.stringify({ result, state });`;
  const stdin = { contents, resolveDir: ROOT };
  return `${buildSync({ stdin, bundle: true, globalName: 'run', write: false }).outputFiles[0].text}run.json`;
}
