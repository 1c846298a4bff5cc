import type { GameEvent } from '../sim/events.ts';

const PAUSE_TICKS: Partial<Record<GameEvent['type'], number>> = {
  'hero-hit': 4,
  'chaser-died': 2,
  'boss-hit': 1,
  'boss-slam': 3,
  'boss-died': 14,
};

/** For how many ticks the game holds still after these events, to give a blow some weight. */
export function hitPauseTicks(events: readonly GameEvent[]): number {
  return events.reduce((longest, { type }) => Math.max(longest, PAUSE_TICKS[type] ?? 0), 0);
}
