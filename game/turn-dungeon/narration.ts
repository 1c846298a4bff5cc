// The line that screen readers get after each turn.
import { cellAt, NO_CELL, tileAt } from '../level/level.ts';
import { EVENT_LOOKS, LOOKS, ROLE_LOOKS } from '../scene/looks.ts';
import { isSolidAt } from '../sim/collision.ts';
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
  return [...new Set(events.map(({ type }) => (type === 'hero-hit' ? hurt : (EVENTS[type]?.words ?? ''))))];
}

function whatIsBeside(world: World): string[] {
  const { level, hero } = world;
  const sidesByThing = new Map<string, string[]>();
  for (const [side, { x, y }] of [['here', { x: 0, y: 0 }] as const, ...Object.entries(FACINGS)]) {
    const [column, row] = [laneOf(hero.x) + x, laneOf(hero.y) + y];
    const cell = cellAt(level, column, row);
    const tile = cell === NO_CELL ? level.registry.wall : tileAt(level, cell);
    const state = ROLE_LOOKS[tile.role].stateInWords?.(world, cell);
    if (!state && !isSolidAt(world, column, row)) continue;
    const thing = state ? `${tile.name} (${state})` : tile.name;
    sidesByThing.set(thing, [...(sidesByThing.get(thing) ?? []), side]);
  }
  return [...sidesByThing].map(
    ([thing, sides]) => `${thing[0].toUpperCase()}${thing.slice(1)}: ${sides.join(', ')}.`,
  );
}

function whoIsNear(world: World): string[] {
  return LOOKS.flatMap((look) => look.whatIsNear?.(world) ?? []).reverse();
}

function whatIsNext(world: World): string {
  const [advice] = LOOKS.flatMap((look) => look.advice?.(world) ?? []);
  if (advice !== undefined) return advice;
  const step = nextStep(world);
  return step ? `Next, the ${step.kind}: ${wayTo(world, step.cell)}.` : 'There is no way out.';
}

export function narrate(world: World, events: readonly GameEvent[]): string {
  const around =
    world.status === 'playing' ? [...whoIsNear(world), ...whatIsBeside(world), whatIsNext(world)] : [];
  return [...whatHappened(world, events), ...around].filter(Boolean).join(' ');
}
