import type { Level } from '../../level/level.ts';
import { inputsOf, type Replay } from '../../replay/replay.ts';
import { step } from '../../sim/step.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import { cloneWorld, createWorld, type World } from '../../sim/world.ts';

/** A seek re-runs at most this many ticks that have been run before. */
const SNAPSHOT_TICKS = 5 * TICKS_PER_SECOND;

/** A replay that can be stepped through and sought in. */
export interface Timeline {
  readonly length: number;
  /** A seek replaces it. */
  world: World;
  /** False at the end. */
  advance(): boolean;
  seek(tick: number): void;
}

/** `length` is the count of ticks that the run really takes. */
export function createTimeline(level: Level, replay: Replay, length: number): Timeline {
  const inputs = inputsOf(replay);
  const snapshots = [createWorld(level, replay.hero, replay.seed)];
  const timeline: Timeline = {
    length,
    world: cloneWorld(snapshots[0]),
    advance() {
      const { world } = timeline;
      if (world.tick >= length) return false;
      step(world, inputs[world.tick]);
      if (world.tick === snapshots.length * SNAPSHOT_TICKS) snapshots.push(cloneWorld(world));
      return true;
    },
    seek(tick) {
      const target = Math.min(Math.max(0, tick), length);
      const nearest = Math.min(Math.floor(target / SNAPSHOT_TICKS), snapshots.length - 1);
      timeline.world = cloneWorld(snapshots[nearest]);
      while (timeline.world.tick < target) timeline.advance();
    },
  };
  return timeline;
}
