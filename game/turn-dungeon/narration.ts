// The line that screen readers get after each turn.
import { hides, type LevelDetails } from '../level/details.ts';
import { cellAt, NO_CELL, tileAt, type Cell } from '../level/level.ts';
import { inOwnWords } from '../level/own-words.ts';
import { ROLES } from '../level/registry.ts';
import { isSolid } from '../level/rules.ts';
import { capitalised, roleName } from '../level/words.ts';
import { EVENT_LOOKS, LOOKS, ROLE_LOOKS } from '../scene/looks.ts';
import type { GameEvent } from '../sim/events.ts';
import { laneOf } from '../sim/geometry.ts';
import { nextStep } from '../sim/goals.ts';
import { FACINGS } from '../sim/input.ts';
import type { World } from '../sim/world.ts';
import { wayTo } from './bearings.ts';

const EVENTS: Partial<Record<GameEvent['type'], { words?: string; sound?: unknown }>> = {
  shot: { words: 'You shoot.' },
  ability: { words: 'You use your ability.' },
  'hero-died': { words: 'You fall.' },
  ...EVENT_LOOKS,
};

function whatHappened(world: World, events: readonly GameEvent[]): string[] {
  const hurt = `You are hurt, and have ${world.hero.health} health left.`;
  const told = new Set(events.map(({ type }) => (type === 'hero-hit' ? hurt : (EVENTS[type]?.words ?? ''))));
  return [...told].map((sentence) => inOwnWords(sentence, world.level.registry));
}

/** What is solid in a cell, or has a state to tell. */
function thingsAt(world: World, cell: Cell): string[] {
  const { level, wiring, open, blocks } = world;
  if (cell === NO_CELL) return [level.registry.wall.name];
  const { on, role, name } = tileAt(level, cell);
  const state = ROLE_LOOKS[on ?? role].stateInWords?.(world, cell);
  const isPuzzleTile = ROLES[on ?? role].group === 'puzzle';
  const named = isPuzzleTile ? inOwnWords(roleName(on ?? role), level.registry) : name;
  const own = state ? [`${named} (${state})`] : isSolid(wiring, open, cell) ? [named] : [];
  return blocks.has(cell) ? [inOwnWords('block', level.registry), ...own] : own;
}

function whatIsBeside(world: World): string[] {
  const { level, hero } = world;
  const sidesByThing = new Map<string, string[]>();
  for (const [side, { x, y }] of [['here', { x: 0, y: 0 }] as const, ...Object.entries(FACINGS)]) {
    const [column, row] = [laneOf(hero.x) + x, laneOf(hero.y) + y];
    const cell = cellAt(level, column, row);
    for (const thing of thingsAt(world, cell))
      sidesByThing.set(thing, [...(sidesByThing.get(thing) ?? []), side]);
  }
  return [...sidesByThing].map(([thing, sides]) => `${capitalised(thing)}: ${sides.join(', ')}.`);
}

function whoIsNear(world: World): string[] {
  return LOOKS.flatMap((look) => look.whatIsNear?.(world) ?? []).reverse();
}

function whatIsNext(world: World, hasNeedle: boolean): string {
  const [advice] = LOOKS.flatMap((look) => look.advice?.(world) ?? []);
  if (advice !== undefined) return advice;
  const step = nextStep(world);
  if (!step) return 'There is no way out.';
  return `Next, the ${roleName(step.kind)}${hasNeedle ? `: ${wayTo(world, step.cell)}` : ''}.`;
}

function lineOf(sentences: string[], { boss }: Pick<LevelDetails, 'boss'>): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/\b(the )?boss\b/gi, (unnamed) => boss ?? unnamed);
}

/** Only what happened, without what is round the hero. */
export function narrateEvents(world: World, events: readonly GameEvent[], details: LevelDetails): string {
  return lineOf(whatHappened(world, events), details);
}

export function narrate(
  world: World,
  events: readonly GameEvent[],
  details: Pick<LevelDetails, 'boss' | 'hide'> = {},
): string {
  const named = (sentence: string): string => inOwnWords(sentence, world.level.registry);
  const around =
    world.status === 'playing'
      ? [
          ...whoIsNear(world).map(named),
          ...whatIsBeside(world),
          named(whatIsNext(world, !hides(details, 'needle'))),
        ]
      : [];
  return lineOf([...whatHappened(world, events), ...around], details);
}
