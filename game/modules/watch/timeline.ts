import type { Level } from '../../level/level.ts';
import { inputsOf, type Replay } from '../../replay/replay.ts';
import { step } from '../../sim/step.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import { cloneWorld, createWorld, type World } from '../../sim/world.ts';

/** A seek re-runs at most this many ticks that have been run before. */
const SNAPSHOT_TICKS = 5 * TICKS_PER_SECOND;

/** A replay that can be stepped through and sought in. */
export class Timeline {
  /** The count of ticks that the run really takes. */
  readonly length: number;
  /** A seek replaces it. */
  world: World;
  readonly #inputs: Uint8Array;
  readonly #snapshots: World[];

  constructor(level: Level, replay: Replay, length: number) {
    this.length = length;
    this.world = createWorld(level, replay.hero, replay.seed);
    this.#inputs = inputsOf(replay);
    this.#snapshots = [cloneWorld(this.world)];
  }

  /** False at the end. */
  advance(): boolean {
    const { world } = this;
    if (world.tick >= this.length) return false;
    step(world, this.#inputs[world.tick]);
    if (world.tick === this.#snapshots.length * SNAPSHOT_TICKS) this.#snapshots.push(cloneWorld(world));
    return true;
  }

  seek(tick: number): void {
    const nearest = this.#snapshots.findLast((snapshot) => snapshot.tick <= tick);
    this.world = cloneWorld(nearest ?? this.#snapshots[0]);
    while (this.world.tick < tick && this.advance());
  }
}
