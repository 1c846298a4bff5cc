import type { Cell, Level } from '../../level/level.ts';
import { isOneWayMove } from '../../level/moves.ts';
import { createRecorder, type Recorder } from '../../replay/recorder.ts';
import type { Replay } from '../../replay/replay.ts';
import { EVENT_LOOKS } from '../../scene/looks.ts';
import { cellUnder } from '../../sim/geometry.ts';
import type { Input } from '../../sim/input.ts';
import { step } from '../../sim/step.ts';
import { TICKS_PER_SECOND, type HeroId } from '../../sim/tuning.ts';
import { createWorld, type World } from '../../sim/world.ts';

const UNDOABLE = new Set(
  Object.entries(EVENT_LOOKS).flatMap(([type, look]) => ('undoable' in look ? type : [])),
);

/** A live run that can be taken back. What is taken back never happened, so the rest is an ordinary replay. */
export class LiveRun {
  world: World;
  readonly #seed: number;
  #recorder: Recorder;
  #inputs: Input[] = [];
  /** The ticks at which each deed began that could be regretted. */
  #deeds: number[] = [];
  #isOnArrows = false;
  #abilityTick = -Infinity;
  /** The attempts that were restarted. */
  readonly #earlier: Input[][] = [];

  constructor(level: Level, hero: HeroId, seed: number) {
    this.#seed = seed;
    this.world = createWorld(level, hero, seed);
    this.#recorder = createRecorder(seed);
  }

  step(input: Input): void {
    const { world } = this;
    const { tick, status, leaning } = world;
    const from = cellUnder(world.level, world.hero);
    const events = step(world, input);
    if (status !== 'playing') return;
    this.#inputs.push(input);
    this.#recorder.record(world, input);
    if (events.some(({ type }) => type === 'ability')) this.#abilityTick = tick;
    if (this.#entersArrows(from) || events.some(({ type }) => UNDOABLE.has(type)))
      this.#deeds.push(tick - leaning);
  }

  /** Goes back to before the last deed, or else the last restart. False if there is nothing to go back to. */
  undo(): boolean {
    const tick = this.#deeds.at(-1) ?? (this.world.status === 'lost' ? 0 : undefined);
    const inputs = tick === undefined ? this.#earlier.pop() : this.#inputs.slice(0, tick);
    if (inputs) this.#playAgain(inputs);
    return inputs !== undefined;
  }

  restart(): void {
    if (this.world.status === 'playing' && this.world.moves > 0) this.#earlier.push(this.#inputs);
    this.#playAgain([]);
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

  /** Whether the hero has just made the first of some steps that cannot be walked back. */
  #entersArrows(from: Cell): boolean {
    const { level, hero } = this.world;
    const to = cellUnder(level, hero);
    if (to === from) return false;
    const wasOnArrows = this.#isOnArrows;
    this.#isOnArrows = isOneWayMove(level, from, to);
    return this.#isOnArrows && !wasOnArrows;
  }

  #playAgain(inputs: readonly Input[]): void {
    this.world = createWorld(this.world.level, this.world.hero.id, this.#seed);
    this.#recorder = createRecorder(this.#seed);
    this.#inputs = [];
    this.#deeds = [];
    this.#isOnArrows = false;
    this.#abilityTick = -Infinity;
    for (const input of inputs) this.step(input);
  }
}
