import type { Cell } from '../../../game/level/level.ts';
import { barredSidesOf } from '../../../game/level/moves.ts';
import type { Step } from '../../../game/proof/proof.ts';
import { isAbilityReady, strideOf } from '../../../game/sim/abilities.ts';
import { atRate, cellUnder, centreOf, touches } from '../../../game/sim/geometry.ts';
import { inputToward, USE_ABILITY, type Input } from '../../../game/sim/input.ts';
import { leversAround } from '../../../game/mechanics/gates/play.ts';
import { ABILITY, CELL, HEROES } from '../../../game/sim/tuning.ts';
import type { World } from '../../../game/sim/world.ts';
import { cellToward, DIAGONAL, STRAIGHT, type Field, type Heading } from './field.ts';
import { calmLeft, placeToWait, touchesSpikes } from './spikes.ts';
import { pullIfInReach, work } from './steps.ts';
import type { Tactics } from './tactics.ts';

/** What the bot has in mind. Looking ahead works on a shallow copy. */
export interface Pilot {
  readonly tactics: Tactics;
  /** Leads to the goal. */
  readonly field: Field;
  /** The step of the route that it is on. */
  goal: Step;
  /** The way it last walked, which it keeps to while no other is shorter. */
  heading?: Heading;
}

/** Time enough to step clear of spikes that the hero only brushes. */
const STEP_CLEAR_TICKS = 8;
/** A sprint is not spent on less. */
const SPRINT_CELLS = 10;
/** With a chaser nearer than this, a dash is kept for getting away. */
const DASH_ROOM = 8 * CELL;

/** Leads to the middle of a cell, and is nothing once no stride would come nearer. */
function towardMiddle({ level, hero }: World, cell: Cell): Input {
  const { x, y } = centreOf(level, cell);
  const beyond = (offset: number): number => (Math.abs(offset) * 2 > strideOf(hero) ? offset : 0);
  return inputToward(beyond(x - hero.x), beyond(y - hero.y));
}

/** What to do on a target's cell. A lever across a corner is in reach only from the near side of it. */
function arrive(world: World, { goal }: Pilot, cell: Cell): Input {
  const { level, hero, wiring } = world;
  const circuit = wiring.triggerAt.get(goal.cell)?.circuit;
  const lever = leversAround(world).find((each) => wiring.triggerAt.get(each)?.circuit === circuit);
  if (lever === undefined) return towardMiddle(world, cell);
  if (hasOtherUses(world) && pullIfInReach(world)) return 0;
  const { x, y } = centreOf(level, lever);
  return inputToward(x - hero.x, y - hero.y);
}

function wouldBrushSpikes(world: World, { field }: Pilot, cell: Cell, heading: Heading): boolean {
  if (calmLeft(world) > STEP_CLEAR_TICKS) return false;
  if (field.spikes[cell] || field.spikes[cellToward(world, cell, heading)]) return false;
  const { hero } = world;
  const stride = strideOf(hero);
  return touchesSpikes(world, { x: hero.x + heading.dx * stride, y: hero.y + heading.dy * stride });
}

/** Whether the way runs straight on for all of a dash, and does not end on spikes unless it starts on them. */
function suitsDash(world: World, { field }: Pilot, from: Cell, heading: Heading): boolean {
  const { speed, abilityTicks } = HEROES[world.hero.id];
  const length = (atRate(speed, ABILITY.dashRate) * abilityTicks * STRAIGHT) / CELL;
  let cell = from;
  for (let gone = 0; gone < length; gone += heading.length) {
    if (field.headingAt(cell, heading) !== heading) return false;
    cell = cellToward(world, cell, heading);
  }
  return field.spikes[cell] <= field.spikes[from];
}

function isChaserNear({ chasers, hero }: World): boolean {
  return chasers.some((chaser) => touches(chaser, hero, DASH_ROOM));
}

function shouldSpeedUp(world: World, pilot: Pilot, cell: Cell, heading: Heading): boolean {
  const { field, tactics } = pilot;
  if (!isAbilityReady(world.hero) || !(tactics.hurries || field.spikes[cell])) return false;
  const { ability } = HEROES[world.hero.id];
  // A dash cannot be stopped short of a one-way.
  if (ability === 'dash')
    return !barredSidesOf(world.level) && !isChaserNear(world) && suitsDash(world, pilot, cell, heading);
  return ability === 'sprint' && field.distanceAt(cell) > SPRINT_CELLS * STRAIGHT;
}

function walk(world: World, pilot: Pilot, cell: Cell): Input {
  const heading = pilot.field.headingAt(cell, pilot.heading);
  pilot.heading = heading;
  if (!heading) return arrive(world, pilot, cell);
  const shelter = placeToWait(world, pilot.field, cell, heading);
  if (shelter !== undefined) return towardMiddle(world, shelter);
  if (wouldBrushSpikes(world, pilot, cell, heading)) return towardMiddle(world, cell) || heading.input;
  return heading.input | (shouldSpeedUp(world, pilot, cell, heading) ? USE_ABILITY : 0);
}

/** A stride may carry the hero out of a lever's reach and into that of a door or a switch. */
function hasOtherUses({ wiring }: World): boolean {
  return wiring.barriers.length > 0;
}

/** One tick of making for the goal, with an eye on spikes but none on enemies. */
export function travel(world: World, pilot: Pilot): Input {
  const cell = cellUnder(world.level, world.hero);
  const working = cell === pilot.goal.from || world.slide ? work(world, pilot.goal) : undefined;
  if (working !== undefined) return working;
  const move = walk(world, pilot, cell);
  const mayPull = !pilot.heading || pilot.field.distanceAt(cell) <= DIAGONAL;
  return move | (mayPull && !(move && hasOtherUses(world)) ? pullIfInReach(world) : 0);
}
