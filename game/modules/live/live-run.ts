import type { Level } from '../../level/level.ts';
import { createRecorder, type Recorder } from '../../replay/recorder.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Input } from '../../sim/input.ts';
import { step } from '../../sim/step.ts';
import { TICKS_PER_SECOND, type HeroId } from '../../sim/tuning.ts';
import { createWorld, type World } from '../../sim/world.ts';

/** A live run that can be taken back. What is taken back never happened, so the rest is an ordinary replay. */
export class LiveRun {
  world: World;
  readonly #seed: number;
  #recorder: Recorder;
  #inputs: Input[] = [];
  #abilityTick = -Infinity;

  constructor(level: Level, hero: HeroId, seed: number) {
    this.#seed = seed;
    this.world = createWorld(level, hero, seed);
    this.#recorder = createRecorder(seed);
  }

  step(input: Input): void {
    const { world } = this;
    const { tick, status } = world;
    const events = step(world, input);
    if (status !== 'playing') return;
    this.#inputs.push(input);
    this.#recorder.record(world, input);
    if (events.some(({ type }) => type === 'ability')) this.#abilityTick = tick;
  }

  /** Goes back to just before an ability that began within the last second. False if none did. */
  retractAbility(): boolean {
    if (this.world.tick - this.#abilityTick > TICKS_PER_SECOND) return false;
    this.#playAgain(this.#inputs.slice(0, this.#abilityTick));
    return true;
  }

  toReplay(): Replay {
    return this.#recorder.toReplay(this.world);
  }

  #playAgain(inputs: readonly Input[]): void {
    this.world = createWorld(this.world.level, this.world.hero.id, this.#seed);
    this.#recorder = createRecorder(this.#seed);
    this.#inputs = [];
    this.#abilityTick = -Infinity;
    for (const input of inputs) this.step(input);
  }
}
