import type { Cell } from '../level/level.ts';
import type { AbilityId } from './tuning.ts';

type Details =
  | { type: 'shot' | 'shot-blocked' | 'hero-died' | 'key' | 'exit-opened' | 'won' }
  | { type: 'ability'; ability: AbilityId }
  | { type: 'hero-hit'; damage: number }
  | { type: 'chaser-hit' | 'chaser-died'; id: number }
  | { type: 'boss-woke' | 'boss-hit' | 'boss-died' | 'boss-wind-up' | 'boss-dash' | 'boss-slam' }
  | { type: 'boss-aim' | 'boss-shot' }
  | { type: 'lever' | 'plate'; cell: Cell }
  /** Its place is the trigger's; the circuit tells which panels opened. */
  | { type: 'gates-opened'; circuit: number };

/** Something that happened during a tick, and where, for the view and the sound to show. */
export type GameEvent = Details & { x: number; y: number };

export function eventAt(place: { x: number; y: number }, details: Details): GameEvent {
  return Object.assign({ x: place.x, y: place.y }, details);
}
