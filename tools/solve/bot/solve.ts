import type { Level } from '../../../game/level/level.ts';
import type { Step } from '../../../game/proof/proof.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { isWon, startingBoard } from '../../../game/level/moves.ts';
import type { Budget } from '../../../game/replay/budget.ts';
import { laneOf } from '../../../game/sim/geometry.ts';
import { DEFAULT_HERO, HEROES, type HeroId } from '../../../game/sim/tuning.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { Attempt } from './attempt.ts';
import type { BotRun } from './run.ts';
import { routeRoundWideSpikes } from './steps.ts';
import { ATTEMPTS } from './tactics.ts';

/** The default hero sets par, so it gets the most. All heroes together take a few seconds at worst. */
const WORK = { defaultHero: 25_000_000, other: 5_000_000 };

/** An attempt's number, from 1, is also its seed. */
function play(level: Level, hero: HeroId, route: readonly Step[], number: number, budget: Budget): BotRun {
  const world = createWorld(level, hero, number);
  const tactics = ATTEMPTS[number - 1];
  const steps = (tactics.shunsWideSpikes && routeRoundWideSpikes(level)) || route;
  const attempt = new Attempt(world, number, steps, tactics, budget);
  const ending = attempt.play();
  return {
    hero,
    won: ending === 'won',
    ending,
    attempts: number,
    ticks: world.tick,
    damage: HEROES[hero].health - world.hero.health,
    dangerTicks: attempt.dangerTicks,
    endedAt: [laneOf(world.hero.x), laneOf(world.hero.y)],
    ...(ending === 'won' && { replay: attempt.recorder.toReplay(world) }),
  };
}

/** Follows a route with the inputs that a person has, and with other tactics after each failure. The route ends at the exit. */
export function solve(level: Level, hero: HeroId, route: readonly Step[] = solutionOf(level).steps): BotRun {
  if (route.length === 0 && !isWon(level, startingBoard(level), level.start))
    return { hero, won: false, ending: 'unbeatable', attempts: 0, ticks: 0, damage: 0, dangerTicks: 0 };
  const budget = { left: hero === DEFAULT_HERO ? WORK.defaultHero : WORK.other };
  let run = play(level, hero, route, 1, budget);
  while ((run.ending === 'died' || run.ending === 'stuck') && run.attempts < ATTEMPTS.length)
    run = play(level, hero, route, run.attempts + 1, budget);
  return run;
}
