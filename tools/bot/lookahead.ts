// Tries moves on copies of the world, and keeps the one that turns out best.
import { isAbilityReady } from '../../game/sim/abilities.ts';
import { isBossAwake } from '../../game/sim/boss.ts';
import { cellUnder, touches } from '../../game/sim/geometry.ts';
import { USE_ABILITY, type Input } from '../../game/sim/input.ts';
import { step } from '../../game/sim/step.ts';
import { BOSS, CELL, FULL_RATE } from '../../game/sim/tuning.ts';
import { cloneWorld, type World } from '../../game/sim/world.ts';
import { spendOnStep, type Budget } from './budget.ts';
import { isDone } from './errands.ts';
import { fight } from './fight.ts';
import { HEADINGS, STRAIGHT } from './ground.ts';
import type { Pilot } from './pilot.ts';
import { travel } from './travel.ts';

/** Chasers further off are left out of the copies. */
const SIGHT = 14 * CELL;
const DEATH_AS_DAMAGE = 1000;
/** In points of damage dealt, as are all scores. */
const WORTH = { cellGained: 1, errandDone: 20, abilityKept: 4 };

/** An input to hold for a while, before going on as usual. */
interface Move {
  readonly input: Input;
  readonly ticks: number;
  readonly withAbility: boolean;
}

export interface Plan {
  readonly inputs: readonly Input[];
  readonly damage: number;
  readonly score: number;
  /** Whether it departs from what the bot would do unthreatened. */
  readonly evades: boolean;
}

const CARRY_ON: Move = { input: 0, ticks: 0, withAbility: false };

/** What a player could know: not what the generator holds, nor when the boss will stop chasing. */
function imagine(world: World): World {
  const chasers = world.chasers.filter((chaser) => touches(chaser, world.hero, SIGHT));
  const copy = cloneWorld({ ...world, chasers, random: 0 });
  if (copy.boss?.state === 'chase') copy.boss.timer = BOSS.longestChaseTicks * FULL_RATE;
  return copy;
}

function enemyHealth({ boss, chasers }: World): number {
  return chasers.reduce((sum, { health }) => sum + health, boss?.health ?? 0);
}

function progressOf(world: World, { field, errand }: Pilot): number {
  if (isDone(world, errand)) return WORTH.errandDone;
  const cells = Math.floor(field.distanceAt(cellUnder(world.level, world.hero)) / STRAIGHT);
  // Against a boss that is near, coming nearer is no gain.
  return -WORTH.cellGained * (errand.kind === 'boss' && isBossAwake(world.boss) ? Math.max(cells, 8) : cells);
}

/** Plays a move out, but only while it hurts no more than `tolerated`. */
function tryMove(start: World, original: Pilot, move: Move, tolerated: number, budget: Budget): Plan {
  const world = cloneWorld(start);
  const pilot = { ...original };
  const { horizon, caution } = pilot.tactics;
  const inputs: Input[] = [];
  let damage = 0;
  while (inputs.length < horizon && damage <= tolerated && world.status === 'playing') {
    const usual =
      inputs.length < move.ticks ? move.input : (fight(world, pilot.tactics) ?? travel(world, pilot));
    const input = usual | (move.withAbility && inputs.length === 0 ? USE_ABILITY : 0);
    step(world, input);
    spendOnStep(budget, world);
    inputs.push(input);
    damage = world.hero.health > 0 ? start.hero.health - world.hero.health : DEATH_AS_DAMAGE - inputs.length;
    if (isDone(world, pilot.errand)) break;
  }
  const dealt = enemyHealth(start) - enemyHealth(world);
  const score =
    dealt + progressOf(world, pilot) - damage * caution - (move.withAbility ? WORTH.abilityKept : 0);
  return { inputs, damage, score, evades: move !== CARRY_ON };
}

function dodgesOf({ tactics }: Pilot): Move[] {
  const inputs = [0, ...HEADINGS.map(({ input }) => input)];
  return tactics.dodges.flatMap((ticks) => inputs.map((input) => ({ input, ticks, withAbility: false })));
}

/** The usual way if that does no harm, and otherwise the best of the dodges, with the ability if it takes that. */
export function planAhead(world: World, pilot: Pilot, budget: Budget): Plan {
  const start = imagine(world);
  let best = tryMove(start, pilot, CARRY_ON, Infinity, budget);
  if (best.damage === 0) return best;
  const consider = (move: Move): void => {
    const plan = tryMove(start, pilot, move, best.damage, budget);
    if (plan.damage <= best.damage && plan.score > best.score) best = plan;
  };
  const dodges = dodgesOf(pilot);
  dodges.forEach(consider);
  if (isAbilityReady(world.hero)) {
    for (const move of best.damage > 0 ? [CARRY_ON, ...dodges] : [CARRY_ON])
      consider({ ...move, withAbility: true });
  }
  return best;
}
