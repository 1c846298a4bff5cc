import { cellsWithRole, createLevel, oncePerLevel, type Cell } from '../../../game/level/level.ts';
import { cellsBeside } from '../../../game/level/moves.ts';
import { SOLID, wiringOf } from '../../../game/level/wiring.ts';
import { Flood } from '../../../game/proof/flood.ts';
import type { Step } from '../../../game/proof/reach.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { activeAbility, isAbilityReady } from '../../../game/sim/abilities.ts';
import { touchedCells } from '../../../game/sim/contact.ts';
import { centreOf, lengthOf, type Point } from '../../../game/sim/geometry.ts';
import { SPIKE_CYCLE_TICKS, SPIKES } from '../../../game/mechanics/spikes/play.ts';
import { CELL, HEROES, type AbilityId } from '../../../game/sim/tuning.ts';
import type { World } from '../../../game/sim/world.ts';
import { cellToward, HEADINGS, spikesOf, STRAIGHT, type Field, type Heading } from './field.ts';

/** The ticks of each cycle in which spikes do not hurt. */
const CALM_TICKS = SPIKE_CYCLE_TICKS - SPIKES.deadlyTicks;
/** It asks for more time to set out than to carry on, so that it does not dither at the edge. */
const SETTING_OUT = { spareTicks: 4, lateTicks: 8 };
const CARRYING_ON = { spareTicks: 0, lateTicks: 30 };
const HELP_ON_SPIKES: readonly AbilityId[] = ['shield', 'sprint', 'dash'];
/** Spikes further than this many cells from safe ground cannot be crossed unhurt by every hero. */
const SPIKE_DEPTH = 6;

/** A route that keeps off the spikes that lie too deep, if the level has such spikes and such a route. */
export const routeRoundWideSpikes = oncePerLevel((level): readonly Step[] | undefined => {
  const { locks } = wiringOf(level);
  const [spikes, all] = [spikesOf(level), cellsWithRole(level, 'spikes')];
  const shore = [...all]
    .flatMap((cell) => cellsBeside(level, cell))
    .filter((cell) => !spikes[cell] && locks[cell] !== SOLID);
  const flood = new Flood(level);
  flood.measure(shore, (cell) => spikes[cell] === 1);
  const deep = all.filter((cell) => flood.movesTo(cell) > SPIKE_DEPTH);
  if (deep.length === 0) return undefined;
  const tiles = level.tiles.slice();
  for (const cell of deep) tiles[cell] = level.registry.wall.index;
  const { beatable, steps } = solutionOf(createLevel({ ...level, tiles }));
  return beatable ? steps : undefined;
});

/** How many ticks are left before spikes hurt. */
export function calmLeft({ tick }: World): number {
  return Math.max(0, CALM_TICKS - (tick % SPIKE_CYCLE_TICKS));
}

export function touchesSpikes({ level }: World, place: Point): boolean {
  return touchedCells(level, place, 'spikes', SPIKES.half).length > 0;
}

/** The cell itself or a neighbour, if one is free of spikes. */
function shelterAt(world: World, field: Field, cell: Cell): Cell | undefined {
  if (!field.spikes[cell]) return cell;
  const heading = HEADINGS.findLast(
    (each) => !field.spikes[cellToward(world, cell, each)] && field.canStep(cell, each),
  );
  return heading && cellToward(world, cell, heading);
}

/** How long the hero takes through `first` to the next shelter on its way. It counts little past one calm. */
function crossingTicks(world: World, field: Field, first: Cell, firstHeading: Heading): number {
  const { hero, level } = world;
  const { speed } = HEROES[hero.id];
  const centre = centreOf(level, first);
  let distance = lengthOf(centre.x - hero.x, centre.y - hero.y);
  let cell = first;
  let heading = field.headingAt(cell, firstHeading);
  while (heading && distance <= CALM_TICKS * speed) {
    cell = cellToward(world, cell, heading);
    distance += (heading.length * CELL) / STRAIGHT;
    if (!field.spikes[cell]) break;
    if (shelterAt(world, field, cell) !== undefined) return Math.ceil((distance + CELL) / speed);
    heading = field.headingAt(cell, heading);
  }
  return Math.ceil(distance / speed);
}

/** Where to wait, if the step from this cell leads onto spikes that are better crossed later. */
export function placeToWait(world: World, field: Field, cell: Cell, heading: Heading): Cell | undefined {
  const next = cellToward(world, cell, heading);
  const shelter = field.spikes[next] ? shelterAt(world, field, cell) : undefined;
  if (shelter === undefined) return undefined;
  const { hero } = world;
  const { spareTicks, lateTicks } = touchesSpikes(world, hero) ? CARRYING_ON : SETTING_OUT;
  const needed = crossingTicks(world, field, next, heading) + spareTicks;
  const shielded = activeAbility(hero) === 'shield' ? hero.abilityFor : 0;
  if (needed <= Math.max(calmLeft(world), shielded)) return undefined;

  // Too far for one calm: it sets out as one begins, and with its ability if that helps.
  const awaitsAbility = HELP_ON_SPIKES.includes(HEROES[hero.id].ability) && !isAbilityReady(hero);
  if (shelter === cell && needed > CALM_TICKS && awaitsAbility && hero.abilityFor === 0) return shelter;
  return calmLeft(world) >= CALM_TICKS - lateTicks ? undefined : shelter;
}
