// Tries moves on copies of the world, and keeps the one that turns out best.
import { isPuzzle } from '../../../game/level/rules.ts';
import { copyWithin, stepWithin, type Budget } from '../../../game/replay/budget.ts';
import { isAbilityReady } from '../../../game/sim/abilities.ts';
import { isBossAwake, BOSS } from '../../../game/mechanics/boss/play.ts';
import { freeTravel, moveBody } from '../../../game/sim/collision.ts';
import { cellUnder, lengthOf, touches, type Point } from '../../../game/sim/geometry.ts';
import { isStepDone } from '../../../game/sim/goals.ts';
import { USE_ABILITY, type Input } from '../../../game/sim/input.ts';
import { CELL, FULL_RATE, HERO, HEROES } from '../../../game/sim/tuning.ts';
import { CHASER } from '../../../game/mechanics/chasers/play.ts';
import type { World } from '../../../game/sim/world.ts';
import { HEADINGS, STRAIGHT, type Heading } from './field.ts';
import { BOSS_RANGE, fight, isUnderFire } from './fight.ts';
import type { Tactics } from './tactics.ts';
import { travel, type Pilot } from './travel.ts';

const DEATH_AS_DAMAGE = 1000;
/** In points of damage dealt, as are all scores. */
const WORTH = { cellGained: 1, stepDone: 20 };
/** Walls further off than this do not hem the hero in. */
const ELBOW_ROOM = 3 * CELL;
/** An enemy further off than this is no threat. */
const FAR = 12 * CELL;

/** An input to hold for a while, before going on as usual. */
interface Move {
  readonly input: Input;
  readonly ticks: number;
  readonly withAbility: boolean;
}

const CARRY_ON: Move = { input: 0, ticks: 0, withAbility: false };
const STANDING: Heading = { dx: 0, dy: 0, length: STRAIGHT, input: 0 };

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

/** How far the nearer wall is along one axis. */
function elbowRoom(world: World, place: Point, sideways: boolean): number {
  const free = (distance: number): number =>
    Math.abs(freeTravel(world, place, HERO.half, sideways, distance));
  return Math.min(free(ELBOW_ROOM), free(-ELBOW_ROOM));
}

/** How far from enemies and from walls this run would end. Counting walls keeps the hero circling, out of corners. */
function roomAfter(world: World, { dx, dy, length }: Heading, ticks: number): number {
  const { hero, boss, chasers } = world;
  const place = { x: hero.x, y: hero.y };
  const run = Math.floor((HEROES[hero.id].speed * ticks * STRAIGHT) / length);
  moveBody(world, place, HERO.half, dx * run, dy * run);
  const enemies = isBossAwake(boss) ? [boss, ...chasers] : chasers;
  const lead = enemies.reduce((least, { x, y }) => Math.min(least, lengthOf(x - place.x, y - place.y)), FAR);
  return 2 * lead + elbowRoom(world, place, true) + elbowRoom(world, place, false);
}

/** Standing still and running each way, the likeliest escapes first. */
function dodgesOf(world: World, tactics: Tactics): Move[] {
  return [STANDING, ...HEADINGS]
    .flatMap((heading) =>
      tactics.dodges.map((ticks) => ({ heading, ticks, room: roomAfter(world, heading, ticks) })),
    )
    .sort((a, b) => b.room - a.room)
    .map(({ heading, ticks }) => ({ input: heading.input, ticks, withAbility: false }));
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
  const nearEnough = goal.kind === 'boss' && isBossAwake(world.boss) ? BOSS_RANGE / CELL : 0;
  return -WORTH.cellGained * Math.max(cells, nearEnough);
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
