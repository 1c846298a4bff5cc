import type { Level } from '../level/level.ts';
import { createRecorder, type Recorder } from '../replay/recorder.ts';
import type { Replay } from '../replay/replay.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Input } from '../sim/input.ts';
import { step } from '../sim/step.ts';
import type { HeroId } from '../sim/tuning.ts';
import { createWorld, type World } from '../sim/world.ts';
import { inputsOfTurn, type Turn } from './turn.ts';

/** The same for every run, so that the same actions always give the same game. */
const SEED = 1;

/** One attempt at a dungeon, a turn at a time, recorded as an ordinary replay. */
export class TurnRun {
  readonly world: World;
  readonly #recorder: Recorder = createRecorder(SEED);

  constructor(level: Level, hero: HeroId) {
    this.world = createWorld(level, hero, SEED);
  }

  tick(input: Input): readonly GameEvent[] {
    const events = step(this.world, input);
    this.#recorder.record(this.world, input);
    return events;
  }

  /** Takes a turn tick by tick, for showing it. Finish one before starting the next. */
  *ticksOf(turn: Turn): Generator<readonly GameEvent[], void> {
    for (const input of inputsOfTurn(this.world, turn)) yield this.tick(input);
  }

  take(turn: Turn): GameEvent[] {
    const events: GameEvent[] = [];
    for (const input of inputsOfTurn(this.world, turn))
      for (const event of this.tick(input)) events.push(event);
    return events;
  }

  toReplay(): Replay {
    return this.#recorder.toReplay(this.world);
  }
}
