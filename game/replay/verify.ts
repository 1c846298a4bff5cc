import { NO_CELL, type Level } from '../level/level.ts';
import { step } from '../sim/step.ts';
import { RULES_VERSION, TICKS_PER_SECOND } from '../sim/tuning.ts';
import { createWorld, type World } from '../sim/world.ts';
import { levelHash, stateHash } from './hash.ts';
import { inputsOf, type Replay } from './replay.ts';

export type ReplayResult = 'won' | 'lost' | 'out-of-input' | 'other-map' | 'other-rules' | 'desynchronised';

export interface Verification {
  readonly result: ReplayResult;
  /** How many ticks were run. */
  readonly ticks: number;
  /** The world where the run stopped. A replay for another map or other rules is not run. */
  readonly world?: World;
}

/** Returns whether each checkpoint on the way held; it stops at the first that does not. */
function runAlong(world: World, replay: Replay): boolean {
  const inputs = inputsOf(replay);
  const runTo = (tick: number): void => {
    const end = Math.min(tick, inputs.length);
    while (world.tick < end && world.status === 'playing') step(world, inputs[world.tick]);
  };
  for (const [tick, state] of replay.checkpoints) {
    runTo(tick);
    if (world.tick === tick && stateHash(world) !== state) return false;
  }
  runTo(inputs.length);
  return true;
}

function resultOf(world: World, replay: Replay): ReplayResult {
  if (!runAlong(world, replay)) return 'desynchronised';
  if (world.status === 'playing') return 'out-of-input';
  return world.status === replay.outcome && world.tick === replay.ticks ? world.status : 'desynchronised';
}

/** Runs a replay on a level. Nothing that the replay says of itself is taken on trust. */
export function verifyReplay(level: Level, replay: Replay): Verification {
  if (replay.rules !== RULES_VERSION) return { result: 'other-rules', ticks: 0 };
  if (replay.level !== levelHash(level) || level.start === NO_CELL) return { result: 'other-map', ticks: 0 };
  const world = createWorld(level, replay.hero, replay.seed);
  const result = resultOf(world, replay);
  return { result, ticks: world.tick, world };
}

/** One sentence for a person. */
export function describeVerification({ result, ticks }: Pick<Verification, 'result' | 'ticks'>): string {
  const time = `${(ticks / TICKS_PER_SECOND).toFixed(2)} s (tick ${ticks})`;
  const sentences: Record<ReplayResult, string> = {
    won: `The run is won in ${time}.`,
    lost: `The run is lost: the hero dies at ${time}.`,
    'out-of-input': `The run is out of input at ${time}, neither won nor lost.`,
    'other-map': 'The run was made for another version of the map, or for another map.',
    'other-rules': 'The run was made for another version of the rules.',
    desynchronised: `The run is desynchronised: by ${time} the game is not as it was recorded.`,
  };
  return sentences[result];
}
