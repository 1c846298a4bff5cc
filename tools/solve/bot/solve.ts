import type { Level } from '../../../game/level/level.ts';
import { isWon, startingBoard } from '../../../game/level/moves.ts';
import { isBossAwake } from '../../../game/mechanics/boss/play.ts';
import type { Step } from '../../../game/proof/reach.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { stepWithin, type Budget } from '../../../game/replay/budget.ts';
import { createRecorder } from '../../../game/replay/recorder.ts';
import { MAX_REPLAY_TICKS } from '../../../game/replay/replay.ts';
import { cellUnder, centreOf, laneOf, touches } from '../../../game/sim/geometry.ts';
import { isStepDone } from '../../../game/sim/goals.ts';
import { SHOOT, type Input } from '../../../game/sim/input.ts';
import { CELL, DEFAULT_HERO, HEROES, ticks, type HeroId } from '../../../game/sim/tuning.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { Field } from './field.ts';
import { isUnderFire } from './fight.ts';
import { planAhead, usualInput } from './lookahead.ts';
import type { BotRun, Ending } from './run.ts';
import { calmLeft, routeRoundWideSpikes } from './spikes.ts';
import { targetsOf } from './steps.ts';
import { ATTEMPTS } from './tactics.ts';
import type { Pilot } from './travel.ts';

/** The default hero sets par, so it gets the most. All heroes together take a few seconds at worst. */
const WORK = { defaultHero: 25_000_000, other: 5_000_000 };

/** After this long without progress it stops dodging, and after the second it gives up. */
const CAUTIOUS_TICKS = ticks(15);
const PATIENT_TICKS = ticks(30);
/** Nearer than this, an enemy is worth looking ahead for. */
const WARY_OF = { chaser: 4 * CELL, boss: 10 * CELL };
/** How far the boss may move before the way to it is found again. */
const BOSS_DRIFT = 2 * CELL;

/** One try at following a route, from the start to a win, a death or giving up. Its number, from 1, is also its seed. */
export function attempt(
  level: Level,
  id: HeroId,
  route: readonly Step[],
  number: number,
  budget: Budget,
): BotRun {
  const world = createWorld(level, id, number);
  const { hero } = world;
  const recorder = createRecorder(number);
  const tactics = ATTEMPTS[number - 1];
  const steps = (tactics.shunsWideSpikes && routeRoundWideSpikes(level)) || route;
  const field = new Field(world, tactics.spikeDetour, budget);
  const pilot: Pilot = { tactics, field, goal: steps[0] };
  let stepsDone = 0;
  /** What the field was made for. */
  let ledTo = { step: -1, changes: 0, target: 0 };
  let progress = { distance: Infinity, tick: 0 };
  let dangerTicks = 0;

  function findTheWay(): void {
    while (stepsDone < steps.length - 1 && isStepDone(world, pilot.goal)) pilot.goal = steps[++stepsDone];
    const isNew = ledTo.step !== stepsDone || ledTo.changes !== world.changes;
    const bossMoved =
      pilot.goal.kind === 'boss' && !touches(world.boss!, centreOf(level, ledTo.target), BOSS_DRIFT);
    if (isNew || bossMoved) {
      const targets = targetsOf(world, pilot.goal);
      field.leadTo(targets);
      ledTo = { step: stepsDone, changes: world.changes, target: targets[0] };
    }
    const distance = field.distanceAt(cellUnder(level, hero));
    if (isNew || distance < progress.distance) progress = { distance, tick: world.tick };
  }

  const isOnSpikes = (): boolean => field.spikes[cellUnder(level, hero)] === 1;

  const isInDanger = (): boolean =>
    (isBossAwake(world.boss) && touches(world.boss, hero, WARY_OF.boss)) ||
    (isOnSpikes() && calmLeft(world) < tactics.horizon) ||
    isUnderFire(world) ||
    world.chasers.some((chaser) => touches(chaser, hero, WARY_OF.chaser));

  function press(input: Input, evading = false): void {
    const events = stepWithin(budget, world, input);
    recorder.record(world, input);
    if (evading || input & SHOOT || isOnSpikes()) dangerTicks++;
    if (events.some(({ type }) => type === 'boss-hit' || type === 'chaser-hit')) progress.tick = world.tick;
  }

  /** Follows the first half of a plan, or less if the boss starts something that the plan did not foresee. */
  function followPlan(): void {
    const { inputs, evades } = planAhead(world, pilot, budget);
    for (const input of inputs.slice(0, Math.min(tactics.horizon >> 1, MAX_REPLAY_TICKS - world.tick))) {
      const wasChasing = world.boss?.state === 'chase';
      press(input, evades);
      if (world.status !== 'playing' || isStepDone(world, pilot.goal)) return;
      if (wasChasing && world.boss?.state !== 'chase') return;
    }
  }

  function play(): Ending {
    while (world.status === 'playing') {
      if (budget.left <= 0 || world.tick >= MAX_REPLAY_TICKS) return 'over-limit';
      if (world.tick - progress.tick > PATIENT_TICKS) return 'stuck';
      // A level can be won by its last push, or before any.
      if (world.slide || steps.length === 0) {
        press(0);
        continue;
      }
      findTheWay();
      if (isInDanger() && world.tick - progress.tick < CAUTIOUS_TICKS) followPlan();
      else press(usualInput(world, pilot));
    }
    return world.status === 'won' ? 'won' : 'died';
  }

  const ending = play();
  return {
    hero: id,
    won: ending === 'won',
    ending,
    attempts: number,
    ticks: world.tick,
    damage: HEROES[id].health - hero.health,
    dangerTicks,
    endedAt: [laneOf(hero.x), laneOf(hero.y)],
    ...(ending === 'won' && { replay: recorder.toReplay(world) }),
  };
}

/** Follows a route with the inputs that a person has, and with other tactics after each failure. The route ends at the exit. */
export function solve(level: Level, hero: HeroId, route: readonly Step[] = solutionOf(level).steps): BotRun {
  if (route.length === 0 && !isWon(level, startingBoard(level), level.start))
    return { hero, won: false, ending: 'unbeatable', attempts: 0, ticks: 0, damage: 0, dangerTicks: 0 };
  const budget = { left: hero === DEFAULT_HERO ? WORK.defaultHero : WORK.other };
  let run = attempt(level, hero, route, 1, budget);
  while ((run.ending === 'died' || run.ending === 'stuck') && run.attempts < ATTEMPTS.length)
    run = attempt(level, hero, route, run.attempts + 1, budget);
  return run;
}
