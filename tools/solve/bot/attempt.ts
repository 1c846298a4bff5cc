import type { Step } from '../../../game/proof/proof.ts';
import { stepWithin, type Budget } from '../../../game/replay/budget.ts';
import { createRecorder, type Recorder } from '../../../game/replay/recorder.ts';
import { MAX_REPLAY_TICKS } from '../../../game/replay/replay.ts';
import { isBossAwake } from '../../../game/mechanics/boss/play.ts';
import { cellUnder, centreOf, touches } from '../../../game/sim/geometry.ts';
import { isStepDone } from '../../../game/sim/goals.ts';
import { SHOOT, type Input } from '../../../game/sim/input.ts';
import { CELL, TICKS_PER_SECOND } from '../../../game/sim/tuning.ts';
import type { World } from '../../../game/sim/world.ts';
import { targetsOf } from './steps.ts';
import { Field } from './field.ts';
import { isUnderFire } from './fight.ts';
import { planAhead, usualInput } from './lookahead.ts';
import type { Ending } from './run.ts';
import { calmLeft } from './spikes.ts';
import type { Tactics } from './tactics.ts';
import type { Pilot } from './travel.ts';

/** After this long without progress it stops dodging, and after the second it gives up. */
const CAUTIOUS_TICKS = 15 * TICKS_PER_SECOND;
const PATIENT_TICKS = 30 * TICKS_PER_SECOND;
/** Nearer than this, an enemy is worth looking ahead for. */
const WARY_OF = { chaser: 4 * CELL, boss: 10 * CELL };
/** How far the boss may move before the way to it is found again. */
const BOSS_DRIFT = 2 * CELL;

/** One try at following a route's steps, from the start to a win, a death or giving up. */
export class Attempt {
  readonly recorder: Recorder;
  dangerTicks = 0;
  private readonly world: World;
  private readonly budget: Budget;
  private readonly pilot: Pilot;
  private readonly steps: readonly Step[];
  private stepsDone = 0;
  /** What the field was made for. */
  private ledTo = { goal: -1, changes: 0, target: 0 };
  private nearest = Infinity;
  private progressedAt = 0;

  constructor(world: World, seed: number, steps: readonly Step[], tactics: Tactics, budget: Budget) {
    this.world = world;
    this.budget = budget;
    this.recorder = createRecorder(seed);
    const field = new Field(world, tactics.spikeDetour, budget);
    this.steps = steps;
    this.pilot = { tactics, field, goal: this.steps[0] };
  }

  play(): Ending {
    const { world } = this;
    while (world.status === 'playing') {
      if (this.budget.left <= 0 || world.tick >= MAX_REPLAY_TICKS) return 'over-limit';
      if (world.tick - this.progressedAt > PATIENT_TICKS) return 'stuck';
      // A level can be won by its last push, or before any.
      if (world.slide || this.steps.length === 0) {
        this.press(0);
        continue;
      }
      this.findTheWay();
      if (this.isInDanger() && world.tick - this.progressedAt < CAUTIOUS_TICKS) this.followPlan();
      else this.press(usualInput(world, this.pilot));
    }
    return world.status === 'won' ? 'won' : 'died';
  }

  private findTheWay(): void {
    const { world, pilot, ledTo } = this;
    while (this.stepsDone < this.steps.length - 1 && isStepDone(world, pilot.goal))
      pilot.goal = this.steps[++this.stepsDone];
    const isNew = ledTo.goal !== this.stepsDone || ledTo.changes !== world.changes;
    const bossMoved =
      pilot.goal.kind === 'boss' && !touches(world.boss!, centreOf(world.level, ledTo.target), BOSS_DRIFT);
    if (isNew || bossMoved) {
      const targets = targetsOf(world, pilot.goal);
      pilot.field.leadTo(targets);
      this.ledTo = { goal: this.stepsDone, changes: world.changes, target: targets[0] };
    }
    const distance = pilot.field.distanceAt(cellUnder(world.level, world.hero));
    if (!isNew && distance >= this.nearest) return;
    this.nearest = distance;
    this.progressedAt = world.tick;
  }

  private isOnSpikes(): boolean {
    return this.pilot.field.spikes[cellUnder(this.world.level, this.world.hero)] === 1;
  }

  private isInDanger(): boolean {
    const { world } = this;
    const { hero, boss } = world;
    return (
      (isBossAwake(boss) && touches(boss, hero, WARY_OF.boss)) ||
      (this.isOnSpikes() && calmLeft(world) < this.pilot.tactics.horizon) ||
      isUnderFire(world) ||
      world.chasers.some((chaser) => touches(chaser, hero, WARY_OF.chaser))
    );
  }

  /** Follows the first half of a plan, or less if the boss starts something that the plan did not foresee. */
  private followPlan(): void {
    const { world, pilot } = this;
    const { inputs, evades } = planAhead(world, pilot, this.budget);
    const length = Math.min(inputs.length, pilot.tactics.horizon >> 1, MAX_REPLAY_TICKS - world.tick);
    for (const input of inputs.slice(0, length)) {
      const wasChasing = world.boss?.state === 'chase';
      this.press(input, evades);
      if (world.status !== 'playing' || isStepDone(world, pilot.goal)) return;
      if (wasChasing && world.boss?.state !== 'chase') return;
    }
  }

  private press(input: Input, evading = false): void {
    const { world } = this;
    const events = stepWithin(this.budget, world, input);
    this.recorder.record(world, input);
    if (evading || input & SHOOT || this.isOnSpikes()) this.dangerTicks++;
    if (events.some(({ type }) => type === 'boss-hit' || type === 'chaser-hit'))
      this.progressedAt = world.tick;
  }
}
