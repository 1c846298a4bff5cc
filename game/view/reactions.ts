import { PALETTE } from '../art/palette.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Point } from '../sim/geometry.ts';
import { FACINGS } from '../sim/input.ts';
import type { World } from '../sim/world.ts';
import { BLOOD, DAYLIGHT, DUST, FIRE, GOLD, HERO_COLOURS, SMOKE, SPARKS } from './colours.ts';
import type { Effects, Moment } from './effects.ts';
import { along } from './figures.ts';
import type { Burst } from './particles.ts';
import { pointToArt } from './space.ts';

/** What is seen at the place of an event. */
interface Reaction {
  readonly mark?: Moment;
  readonly shake?: number;
  readonly burst?: Burst;
  readonly ripple?: readonly [radius: number, colour: number, seconds?: number];
  readonly flare?: readonly [radius: number, colour: number, seconds?: number];
}

// prettier-ignore
const REACTIONS: Partial<Record<GameEvent['type'], Reaction>> = {
  'shot-blocked': { burst: { count: 6, colours: SPARKS, speed: 80, seconds: 0.25 }, flare: [12, PALETTE.y, 0.1] },
  'hero-hit':     { mark: 'hero hit', shake: 4, burst: { count: 16, colours: BLOOD, speed: 130, seconds: 0.55, size: 3, gravity: 160 } },
  'hero-died':    { mark: 'hero-died', shake: 7, burst: { count: 40, colours: BLOOD, speed: 170, seconds: 0.9, size: 3 }, ripple: [44, PALETTE.R, 0.7] },
  'chaser-hit':   { shake: 0.7, burst: { count: 7, colours: SPARKS, speed: 110, seconds: 0.3 } },
  'chaser-died':  { shake: 2.5, burst: { count: 26, colours: SMOKE, speed: 120, seconds: 0.7, size: 4, scatter: 4, gravity: -70 }, ripple: [18, PALETTE.l], flare: [28, PALETTE.P] },
  'boss-woke':    { mark: 'boss-woke', shake: 5, burst: { count: 50, colours: SMOKE, speed: 170, seconds: 1, size: 5, scatter: 12, gravity: -60 }, ripple: [80, PALETTE.R, 0.8] },
  'boss-hit':     { mark: 'boss hit', shake: 1.2, burst: { count: 10, colours: SPARKS, speed: 190, seconds: 0.35, size: 3, scatter: 8 } },
  'boss-dash':    { shake: 2, burst: { count: 18, colours: DUST, speed: 110, seconds: 0.5, size: 4, scatter: 14 } },
  'boss-slam':    { shake: 7, burst: { count: 36, colours: DUST, speed: 200, seconds: 0.7, size: 4, scatter: 16, gravity: 140 }, ripple: [52, PALETTE.l] },
  'boss-shot':    { shake: 2, burst: { count: 12, colours: FIRE, speed: 150, seconds: 0.3, size: 3 }, flare: [48, PALETTE.y] },
  'boss-died':    { mark: 'boss-died', shake: 10, burst: { count: 110, colours: FIRE, speed: 340, seconds: 1.5, size: 5, scatter: 12 }, ripple: [130, PALETTE.y, 1], flare: [96, PALETTE.O, 0.9] },
  'lever':        { shake: 1, burst: { count: 10, colours: SPARKS, speed: 90, seconds: 0.45, gravity: 180 }, ripple: [16, PALETTE.w] },
  'plate':        { shake: 1.5, burst: { count: 14, colours: DUST, speed: 80, seconds: 0.5, size: 3, scatter: 6 }, ripple: [20, PALETTE.w] },
  'gates-opened': { shake: 2 },
  'coin':         { burst: { count: 10, colours: GOLD, speed: 80, seconds: 0.5, gravity: -40 }, flare: [20, PALETTE.y, 0.25] },
  'small-key':    { burst: { count: 14, colours: SPARKS, speed: 90, seconds: 0.6, gravity: -40 }, ripple: [18, PALETTE.l] },
  'door-unlocked': { shake: 1.5, burst: { count: 18, colours: DUST, speed: 90, seconds: 0.5, size: 3, scatter: 6 }, ripple: [20, PALETTE.l] },
  'switch':       { shake: 1.5, ripple: [18, PALETTE.w] },
  'switch-jammed': { ripple: [10, PALETTE.R] },
  'push':         { burst: { count: 6, colours: DUST, speed: 40, seconds: 0.35, size: 2, scatter: 6 } },
  'socket-filled': { shake: 1.2, ripple: [20, PALETTE.G], flare: [24, PALETTE.G, 0.3] },
  'key':          { burst: { count: 30, colours: GOLD, speed: 130, seconds: 0.9, size: 3, gravity: -40 }, ripple: [30, PALETTE.y, 0.6], flare: [48, PALETTE.y, 0.5] },
  'exit-opened':  { mark: 'exit-opened', burst: { count: 30, colours: DAYLIGHT, speed: 110, seconds: 1, size: 3 }, ripple: [36, PALETTE.w, 0.7], flare: [56, PALETTE.G, 0.8] },
  'won':          { mark: 'won', burst: { count: 70, colours: [...GOLD, PALETTE.c, PALETTE.G, PALETTE.i], speed: 260, seconds: 1.6, size: 3, gravity: 90 }, ripple: [60, PALETTE.w, 0.8], flare: [56, PALETTE.G, 1] },
};

const MUZZLE_DISTANCE = 9;

function show(effects: Effects, at: Point, { mark, shake, burst, ripple, flare }: Reaction): void {
  if (mark) effects.mark(mark);
  if (shake) effects.shake(shake);
  if (burst) effects.burst(at, burst);
  if (ripple) effects.ripple(at, ...ripple);
  if (flare) effects.flare(at, ...flare);
}

export function react(effects: Effects, { hero }: World, event: GameEvent): void {
  const at = pointToArt(event);
  const colours = HERO_COLOURS[hero.id];
  show(effects, at, REACTIONS[event.type] ?? {});
  if (event.type === 'chaser-hit') effects.mark(`chaser/${event.id} hit`);
  if (event.type === 'shot') {
    const muzzle = along(at, FACINGS[hero.facing], MUZZLE_DISTANCE);
    show(effects, muzzle, {
      burst: { count: 4, colours, speed: 60, seconds: 0.2 },
      flare: [18, colours[0], 0.1],
    });
  }
  if (event.type === 'ability') {
    const ripple = event.ability === 'slow' ? ([190, colours[1], 0.9] as const) : ([22, colours[1]] as const);
    show(effects, at, {
      burst: { count: 16, colours, speed: 120, seconds: 0.45, size: 3 },
      ripple,
      flare: [40, colours[0], 0.3],
    });
  }
}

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
