import type { Point } from './geometry.ts';
import type { AbilityId } from './tuning.ts';

/** What hurt the hero. */
export type Harm = 'spikes' | 'chaser' | 'boss' | 'boss-shot';

/** Each mechanic adds its own in its `play.ts`. */
export interface Events {
  hero:
    | { type: 'shot' | 'shot-blocked' }
    | { type: 'ability'; ability: AbilityId }
    | { type: 'hero-hit'; damage: number }
    | { type: 'hero-died'; cause: Harm };
}

/** Something that happened during a tick, and where, for the view and the sound to show. */
export type GameEvent = Events[keyof Events] & Point;

export function eventAt(place: Point, details: Events[keyof Events]): GameEvent {
  return Object.assign({ x: place.x, y: place.y }, details);
}
