import { createRecorder } from '../../game/replay/recorder.ts';
import { writeReplay } from '../../game/replay/replay.ts';
import { ALL_INPUTS } from '../../game/sim/input.ts';
import { step } from '../../game/sim/step.ts';
import { CELL, DEFAULT_HERO, HERO_IDS, type HeroId } from '../../game/sim/tuning.ts';
import { createWorld, type Unit, type World } from '../../game/sim/world.ts';
import { checkChoice, checkWhole, readingOf, type Level, type Source } from './maps.ts';

export { INPUT } from '../../game/sim/input.ts';

export interface SimulationOptions {
  readonly hero?: HeroId;
  /** Decides the boss's timing; 1 if left out. */
  readonly seed?: number;
}

/** In cells: the middle of the top-left one is 0.5, 0.5. */
interface Place {
  readonly x: number;
  readonly y: number;
}

interface Body extends Place {
  readonly health: number;
}

export interface State {
  readonly tick: number;
  readonly status: 'playing' | 'won' | 'lost';
  readonly keyHeld: boolean;
  readonly hero: Body;
  readonly chasers: readonly Body[];
  readonly boss: (Body & { readonly state: string }) | null;
}

export interface Simulation {
  /** Holds an input for one tick of 1/60 s, and tells what happened. */
  step(input: number): (Place & { readonly type: string })[];
  state(): State;
  /** The run so far, as the text of a replay file. */
  replay(): string;
}

const placeOf = ({ x, y }: Place): Place => ({ x: x / CELL, y: y / CELL });
const bodyOf = (unit: Unit): Body => ({ ...placeOf(unit), health: unit.health });

function stateOf({ tick, status, keyHeld, hero, chasers, boss }: World): State {
  return {
    tick,
    status,
    keyHeld,
    hero: bodyOf(hero),
    chasers: chasers.map(bodyOf),
    boss: boss && { ...bodyOf(boss), state: boss.state },
  };
}

/** Starts a run of the real game, with no picture. The same inputs always give the same run. */
export function simulate(level: Level | Source, options: SimulationOptions = {}): Simulation {
  const { hero = DEFAULT_HERO, seed = 1 } = options;
  checkChoice('hero', hero, HERO_IDS);
  checkWhole('seed', seed, 0, 0xffffffff);
  const world = createWorld(readingOf(level).level, hero, seed);
  const recorder = createRecorder(seed);
  return {
    step(input) {
      checkWhole('input', input, 0, ALL_INPUTS);
      const events = step(world, input);
      recorder.record(world, input);
      return events.map((event) => ({ type: event.type, ...placeOf(event) }));
    },
    state: () => stateOf(world),
    replay: () => writeReplay(recorder.toReplay(world)),
  };
}
