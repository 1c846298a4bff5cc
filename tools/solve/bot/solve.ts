import type { Level } from '../../../game/level/level.ts';
import { prove } from '../../../game/proof/proof.ts';
import { laneOf } from '../../../game/sim/geometry.ts';
import { HEROES, type HeroId } from '../../../game/sim/tuning.ts';
import { createWorld } from '../../../game/sim/world.ts';
import { Attempt } from './attempt.ts';
import { createBudget, type Budget } from './budget.ts';
import type { BotRun } from './run.ts';
import { ATTEMPTS } from './tactics.ts';

/** An attempt's number, from 1, is also its seed. */
function play(level: Level, hero: HeroId, number: number, budget: Budget): BotRun {
  const world = createWorld(level, hero, number);
  const attempt = new Attempt(world, number, ATTEMPTS[number - 1], budget);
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

/** Plays a level through the inputs that a person has, with other tactics after each failure. */
export function solve(level: Level, hero: HeroId): BotRun {
  if (!prove(level).beatable)
    return { hero, won: false, ending: 'unbeatable', attempts: 0, ticks: 0, damage: 0, dangerTicks: 0 };
  const budget = createBudget();
  let run = play(level, hero, 1, budget);
  while ((run.ending === 'died' || run.ending === 'stuck') && run.attempts < ATTEMPTS.length)
    run = play(level, hero, run.attempts + 1, budget);
  return run;
}
