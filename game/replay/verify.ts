import { NO_CELL, type Level } from '../level/level.ts';
import { RULES_VERSION, TICKS_PER_SECOND } from '../sim/tuning.ts';
import { createWorld, type World } from '../sim/world.ts';
import { hashWithin, stepWithin, type Budget } from './budget.ts';
import { levelHash } from './hash.ts';
import { inputsOf, type Replay } from './replay.ts';

export type ReplayResult =
  'won' | 'lost' | 'out-of-input' | 'other-map' | 'other-rules' | 'desynchronised' | 'over-limit';

/** Enough for an hour among 125 chasers, or 45 seconds among 10,000. */
const WORK_PER_REPLAY = 30_000_000;

interface Verification {
  readonly result: ReplayResult;
  /** How many ticks were run. */
  readonly ticks: number;
  /** The world where the run stopped. A replay for another map or other rules is not run. */
  readonly world?: World;
}

function resultOf(world: World, replay: Replay, budget: Budget): ReplayResult {
  const checkpoints = new Map(replay.checkpoints);
  const hasStrayed = (): boolean =>
    checkpoints.has(world.tick) && checkpoints.get(world.tick) !== hashWithin(budget, world);
  if (hasStrayed()) return 'desynchronised';
  for (const input of inputsOf(replay)) {
    if (world.status !== 'playing') break;
    if (budget.left <= 0) return 'over-limit';
    stepWithin(budget, world, input);
    if (hasStrayed()) return 'desynchronised';
  }
  if (world.status === 'playing') return 'out-of-input';
  return world.status === replay.outcome && world.tick === replay.ticks ? world.status : 'desynchronised';
}

/** Runs a replay on a level. Nothing that the replay says of itself is taken on trust. */
export function verifyReplay(level: Level, replay: Replay, work = WORK_PER_REPLAY): Verification {
  if (replay.rules !== RULES_VERSION) return { result: 'other-rules', ticks: 0 };
  if (replay.level !== levelHash(level) || level.start === NO_CELL) return { result: 'other-map', ticks: 0 };
  const world = createWorld(level, replay.hero, replay.seed);
  const result = resultOf(world, replay, { left: work });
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
    'over-limit': `The run is too much work to check, and was stopped at ${time}. Record a shorter run, or put fewer chasers on the map.`,
  };
  return sentences[result];
}
