// The line that screen readers get after each turn.
import { cellAt, cellX, cellY, NO_CELL, tileAt, type Cell } from '../level/level.ts';
import { isBossAwake } from '../mechanics/boss/play.ts';
import { isSolidAt } from '../sim/collision.ts';
import type { GameEvent } from '../sim/events.ts';
import { cellUnder, laneOf } from '../sim/geometry.ts';
import { nextStep } from '../sim/goals.ts';
import { FACINGS, facingOf } from '../sim/input.ts';
import { spikePhaseAt } from '../mechanics/spikes/play.ts';
import { leversAround } from '../mechanics/gates/play.ts';
import type { World } from '../sim/world.ts';

/** Chasers farther off than this many cells go unmentioned. */
const EARSHOT = 7;

const EVENT_WORDS: Partial<Record<GameEvent['type'], string>> = {
  shot: 'You shoot.',
  ability: 'You use your ability.',
  lever: 'You pull the lever.',
  plate: 'The plate clicks.',
  'gates-opened': 'A gate opens.',
  key: 'You take the key.',
  'exit-opened': 'The exit opens.',
  'chaser-hit': 'You hit a chaser.',
  'chaser-died': 'A chaser falls.',
  'boss-woke': 'The boss appears.',
  'boss-hit': 'You hit the boss.',
  'boss-wind-up': 'The boss winds up to charge: step aside.',
  'boss-aim': 'The boss takes aim: step aside.',
  'boss-shot': 'The boss fires.',
  'boss-died': 'The boss falls.',
  'hero-died': 'You fall.',
  won: 'You are out.',
};

function offsetTo({ level, hero }: World, cell: Cell): [dx: number, dy: number] {
  return [cellX(level, cell) - laneOf(hero.x), cellY(level, cell) - laneOf(hero.y)];
}

/** Such as "3 right and 1 up". */
function wayTo(world: World, cell: Cell): string {
  const [dx, dy] = offsetTo(world, cell);
  const parts = [dx && `${Math.abs(dx)} ${facingOf(dx, 0)}`, dy && `${Math.abs(dy)} ${facingOf(0, dy)}`];
  return parts.filter(Boolean).join(' and ') || 'here';
}

function whatHappened(world: World, events: readonly GameEvent[]): string[] {
  const hurt = `You are hurt, and have ${world.hero.health} health left.`;
  return [...new Set(events.map(({ type }) => (type === 'hero-hit' ? hurt : (EVENT_WORDS[type] ?? ''))))];
}

function whatIsBeside(world: World): string[] {
  const { level, hero } = world;
  const sidesByThing = new Map<string, string[]>();
  for (const [side, { x, y }] of [['here', { x: 0, y: 0 }] as const, ...Object.entries(FACINGS)]) {
    const [column, row] = [laneOf(hero.x) + x, laneOf(hero.y) + y];
    const cell = cellAt(level, column, row);
    const tile = cell === NO_CELL ? level.registry.wall : tileAt(level, cell);
    if (tile.role !== 'spikes' && !isSolidAt(world, column, row)) continue;
    const thing = tile.role === 'spikes' ? `${tile.name} (${spikePhaseAt(world.tick)})` : tile.name;
    sidesByThing.set(thing, [...(sidesByThing.get(thing) ?? []), side]);
  }
  return [...sidesByThing].map(
    ([thing, sides]) => `${thing[0].toUpperCase()}${thing.slice(1)}: ${sides.join(', ')}.`,
  );
}

function whoIsNear(world: World): string[] {
  const { level, boss } = world;
  const distanceTo = (cell: Cell): number => Math.max(...offsetTo(world, cell).map(Math.abs));
  const near = world.chasers
    .map((chaser) => cellUnder(level, chaser))
    .filter((cell) => distanceTo(cell) <= EARSHOT);
  near.sort((a, b) => distanceTo(a) - distanceTo(b));
  const chasers = near.length === 1 ? 'Chaser' : `${near.length} chasers, the nearest`;
  return [
    near.length > 0 ? `${chasers}: ${wayTo(world, near[0])}.` : '',
    isBossAwake(boss) ? `Boss, with ${boss.health} health: ${wayTo(world, cellUnder(level, boss))}.` : '',
  ];
}

function whatIsNext(world: World): string {
  if (leversAround(world).length > 0) return 'A lever is in reach.';
  const step = nextStep(world);
  if (!step) return 'There is no way out.';
  return step.kind === 'boss' && isBossAwake(world.boss)
    ? ''
    : `Next, the ${step.kind}: ${wayTo(world, step.cell)}.`;
}

export function narrate(world: World, events: readonly GameEvent[]): string {
  const around =
    world.status === 'playing' ? [...whoIsNear(world), ...whatIsBeside(world), whatIsNext(world)] : [];
  return [...whatHappened(world, events), ...around].filter(Boolean).join(' ');
}
