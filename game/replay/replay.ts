import type { Replay as ReplayFile } from '../../schema/generated/replay.js';
import type { Input } from '../sim/input.ts';
import { TICKS_PER_SECOND } from '../sim/tuning.ts';

export type Hold = readonly [input: Input, ticks: number];
export type Checkpoint = readonly [tick: number, state: string];

/** A run, as it is in its file. schema/replay.schema.json describes each field. */
export interface Replay extends Readonly<Omit<ReplayFile, '$schema' | 'inputs' | 'checkpoints'>> {
  readonly inputs: readonly Hold[];
  readonly checkpoints: readonly Checkpoint[];
}

export const REPLAY_VERSION = 1;

/** An hour. */
export const MAX_REPLAY_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** After a map's file name without its extension, it names the author's own run. */
export const REPLAY_SUFFIX = '.replay.json';

export function ticksOfInput({ inputs }: Replay): number {
  return inputs.reduce((sum, [, ticks]) => sum + ticks, 0);
}

/** The input of each tick, to play back: `step(world, inputs[world.tick])`. */
export function inputsOf(replay: Replay): Uint8Array {
  const inputs = new Uint8Array(ticksOfInput(replay));
  let tick = 0;
  for (const [input, ticks] of replay.inputs) inputs.fill(input, tick, (tick += ticks));
  return inputs;
}

/** The text of a replay file, one field to a line. */
export function writeReplay(replay: Replay): string {
  const lines = Object.entries(replay).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
