import type { Input } from '../sim/input.ts';
import { RULES_VERSION, TICKS_PER_SECOND } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { levelHash, stateHash } from './hash.ts';
import { MAX_REPLAY_TICKS, REPLAY_VERSION, type Checkpoint, type Hold, type Replay } from './replay.ts';

const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;

export interface Recorder {
  /** Call it after each step, with that step's input. */
  record(world: World, input: Input): void;
  /** The run so far, which may go on. One that outlasts a replay's limit is cut there, as unfinished. */
  toReplay(world: World): Replay;
}

function holdsOf(inputs: readonly Input[]): Hold[] {
  const holds: [Input, number][] = [];
  for (const input of inputs) {
    const last = holds.at(-1);
    if (last?.[0] === input) last[1]++;
    else holds.push([input, 1]);
  }
  return holds;
}

/** `seed` is the one that the world was created with. */
export function createRecorder(seed: number): Recorder {
  const inputs: Input[] = [];
  const checkpoints: Checkpoint[] = [];
  return {
    record(world, input) {
      // A step of a finished run takes no tick.
      if (world.tick === inputs.length || world.tick > MAX_REPLAY_TICKS) return;
      inputs.push(input);
      if (world.tick % CHECKPOINT_TICKS === 0) checkpoints.push([world.tick, stateHash(world)]);
    },
    toReplay(world) {
      const ticks = inputs.length;
      const last: Checkpoint[] = ticks % CHECKPOINT_TICKS === 0 ? [] : [[ticks, stateHash(world)]];
      return {
        version: REPLAY_VERSION,
        rules: RULES_VERSION,
        level: levelHash(world.level),
        hero: world.hero.id,
        seed: seed >>> 0,
        outcome: world.status === 'playing' || world.tick > ticks ? 'unfinished' : world.status,
        ticks,
        inputs: holdsOf(inputs),
        checkpoints: [...checkpoints, ...last],
      };
    },
  };
}
