// Tries moves on copies of the world, and keeps the one that turns out best.
import { isPuzzle } from '../../../game/level/rules.ts';
import { copyWithin, stepWithin, type Budget } from '../../../game/replay/budget.ts';
import { isAbilityReady } from '../../../game/sim/abilities.ts';
import { isBossAwake, BOSS } from '../../../game/mechanics/boss/play.ts';
import { cellUnder, touches } from '../../../game/sim/geometry.ts';
import { isStepDone } from '../../../game/sim/goals.ts';
import { USE_ABILITY, type Input } from '../../../game/sim/input.ts';
import { CELL, FULL_RATE, HEROES } from '../../../game/sim/tuning.ts';
import { CHASER } from '../../../game/mechanics/chasers/play.ts';
import type { World } from '../../../game/sim/world.ts';
import { CARRY_ON, dodgesOf, type Move } from './dodges.ts';
import { BOSS_RANGE, fight, isUnderFire } from './fight.ts';
import { STRAIGHT } from './ground.ts';
import type { Tactics } from './tactics.ts';
import { travel, type Pilot } from './travel.ts';

const DEATH_AS_DAMAGE = 1000;
/** In points of damage dealt, as are all scores. */
const WORTH = { cellGained: 1, stepDone: 20 };

interface Plan {
  readonly inputs: readonly Input[];
  readonly damage: number;
  readonly score: number;
  /** Whether it departs from what the bot would do unthreatened. */
  readonly evades: boolean;
}

/** What the bot does when nothing is about to hurt it. */
export function usualInput(world: World, pilot: Pilot): Input {
  return fight(world, pilot.tactics) ?? travel(world, pilot);
}

/** What a player could know: not what the generator holds, nor when the boss will stop chasing. */
function imagine(world: World, { horizon }: Tactics, budget: Budget): World {
  const copy = copyWithin(budget, world);
  // Chasers that cannot come near in time are left out, as they would only cost work.
  const sight = horizon * (HEROES[world.hero.id].speed + CHASER.speed) + CELL;
  copy.chasers = copy.chasers.filter((chaser) => touches(chaser, world.hero, sight));
  copy.random = 0;
  if (copy.boss?.state === 'chase') copy.boss.timer = BOSS.longestChaseTicks * FULL_RATE;
  return copy;
}

function enemyHealth({ boss, chasers }: World): number {
  return chasers.reduce((sum, { health }) => sum + health, boss?.health ?? 0);
}

function progressOf(world: World, { field, goal }: Pilot): number {
  if (isStepDone(world, goal)) return WORTH.stepDone;
  const cells = Math.floor(field.distanceAt(cellUnder(world.level, world.hero)) / STRAIGHT);
  // Against a boss that is near, coming nearer is no gain.
  return (
    -WORTH.cellGained *
    (goal.kind === 'boss' && isBossAwake(world.boss) ? Math.max(cells, BOSS_RANGE / CELL) : cells)
  );
}

/** Plays a move out, but only while it hurts no more than `tolerated`. */
function tryMove(start: World, original: Pilot, move: Move, tolerated: number, budget: Budget): Plan {
  const world = copyWithin(budget, start);
  const pilot = { ...original };
  const { horizon, caution } = pilot.tactics;
  const inputs: Input[] = [];
  let damage = 0;
  while (inputs.length < horizon && damage <= tolerated && world.status === 'playing') {
    const usual = inputs.length < move.ticks ? move.input : usualInput(world, pilot);
    const input = usual | (move.withAbility && inputs.length === 0 ? USE_ABILITY : 0);
    stepWithin(budget, world, input);
    inputs.push(input);
    damage = world.hero.health > 0 ? start.hero.health - world.hero.health : DEATH_AS_DAMAGE - inputs.length;
    // A dodge that shoves a block may lose the level.
    if (world.blocks !== start.blocks && move !== CARRY_ON) damage = DEATH_AS_DAMAGE;
    if (isStepDone(world, pilot.goal) && (isPuzzle(world.level) || !isUnderFire(world))) break;
  }
  const dealt = enemyHealth(start) - enemyHealth(world);
  const score = dealt + progressOf(world, pilot) - damage * caution;
  return { inputs, damage, score, evades: move !== CARRY_ON };
}

/** The usual way if that does no harm, and otherwise the best of the dodges, with the ability if it takes that. */
export function planAhead(world: World, pilot: Pilot, budget: Budget): Plan {
  const start = imagine(world, pilot.tactics, budget);
  let best = tryMove(start, pilot, CARRY_ON, Infinity, budget);
  if (best.damage === 0) return best;
  const tryEach = (moves: readonly Move[]): void => {
    let harmless = 0;
    for (const move of moves) {
      if (budget.left <= 0) return;
      const plan = tryMove(start, pilot, move, best.damage, budget);
      if (plan.damage <= best.damage && plan.score > best.score) best = plan;
      if (plan.damage === 0 && ++harmless === pilot.tactics.choices) return;
    }
  };
  const dodges = dodgesOf(start, pilot.tactics);
  tryEach(dodges);
  if (best.damage > 0 && isAbilityReady(world.hero))
    tryEach([CARRY_ON, ...dodges].map((move) => ({ ...move, withAbility: true })));
  return best;
}
