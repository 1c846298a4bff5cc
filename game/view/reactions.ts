// The effects that a tick sets off.
import { PALETTE } from '../art/palette.ts';
import { toArt, type Placement, type Scene } from '../scene/scene.ts';
import { bossPlacement, heroPlacement } from '../scene/units.ts';
import { activeAbility } from '../sim/abilities.ts';
import type { GameEvent } from '../sim/events.ts';
import { FACINGS } from '../sim/input.ts';
import { HERO } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { HERO_COLOURS, type Effect, type Effects } from './effects.ts';
import { along } from './figures.ts';
import { pointToArt } from './space.ts';

const FIRE = [PALETTE.R, PALETTE.O, PALETTE.y];
const GOLD = [PALETTE.y, PALETTE.O, PALETTE.w];
const DUST = [PALETTE.s, PALETTE.S, PALETTE.D];
const SPARKS = [PALETTE.w, PALETTE.y];
const BLOOD = [PALETTE.R, PALETTE.r, PALETTE.w];
const SMOKE = [PALETTE.p, PALETTE.P, PALETTE.l];
const DAYLIGHT = [PALETTE.w, PALETTE.T, PALETTE.y];

// prettier-ignore
const REACTIONS: Partial<Record<GameEvent['type'], Effect & { readonly pauseTicks?: number }>> = {
  'shot-blocked': { burst: { count: 6, colours: SPARKS, speed: 80, seconds: 0.25 }, flare: [12, PALETTE.y, 0.1] },
  'hero-hit':     { pauseTicks: 4, mark: 'hero hit', shake: 4, burst: { count: 16, colours: BLOOD, speed: 130, seconds: 0.55, size: 3, gravity: 160 } },
  'hero-died':    { shake: 7, burst: { count: 40, colours: BLOOD, speed: 170, seconds: 0.9, size: 3 }, ripple: [44, PALETTE.R, 0.7] },
  'chaser-hit':   { shake: 0.7, burst: { count: 7, colours: SPARKS, speed: 110, seconds: 0.3 } },
  'chaser-died':  { pauseTicks: 2, shake: 2.5, burst: { count: 26, colours: SMOKE, speed: 120, seconds: 0.7, size: 4, scatter: 4, gravity: -70 }, ripple: [18, PALETTE.l], flare: [28, PALETTE.P] },
  'boss-woke':    { shake: 5, burst: { count: 50, colours: SMOKE, speed: 170, seconds: 1, size: 5, scatter: 12, gravity: -60 }, ripple: [80, PALETTE.R, 0.8] },
  'boss-hit':     { pauseTicks: 1, mark: 'boss hit', shake: 1.2, burst: { count: 10, colours: SPARKS, speed: 190, seconds: 0.35, size: 3, scatter: 8 } },
  'boss-dash':    { shake: 2, burst: { count: 18, colours: DUST, speed: 110, seconds: 0.5, size: 4, scatter: 14 } },
  'boss-slam':    { pauseTicks: 3, shake: 7, burst: { count: 36, colours: DUST, speed: 200, seconds: 0.7, size: 4, scatter: 16, gravity: 140 }, ripple: [52, PALETTE.l] },
  'boss-shot':    { shake: 2, burst: { count: 12, colours: FIRE, speed: 150, seconds: 0.3, size: 3 }, flare: [48, PALETTE.y] },
  'boss-died':    { pauseTicks: 14, shake: 10, burst: { count: 110, colours: FIRE, speed: 340, seconds: 1.5, size: 5, scatter: 12 }, ripple: [130, PALETTE.y, 1], flare: [96, PALETTE.O, 0.9] },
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
  'exit-opened':  { burst: { count: 30, colours: DAYLIGHT, speed: 110, seconds: 1, size: 3 }, ripple: [36, PALETTE.w, 0.7], flare: [56, PALETTE.G, 0.8] },
  'won':          { burst: { count: 70, colours: [...GOLD, PALETTE.c, PALETTE.G, PALETTE.i], speed: 260, seconds: 1.6, size: 3, gravity: 90 }, ripple: [60, PALETTE.w, 0.8], flare: [56, PALETTE.G, 1] },
};

const FOOTSTEP = { count: 2, colours: DUST, speed: 18, seconds: 0.4, scatter: 2, gravity: -25 };
const FOOTSTEP_TICKS = 9;
const SHOT_TRAIL = { count: 1, speed: 16, seconds: 0.25, size: 3, scatter: 1 };
const MUZZLE_DISTANCE = 9;

export function react(effects: Effects, { hero }: World, event: GameEvent): void {
  const at = pointToArt(event);
  const colours = HERO_COLOURS[hero.id];
  const [main, pale] = colours;
  effects.show(at, { mark: event.type, ...REACTIONS[event.type] });
  if (event.type === 'chaser-hit') effects.mark(`chaser/${event.id} hit`);
  if (event.type === 'shot') {
    const muzzle = along(at, FACINGS[hero.facing], MUZZLE_DISTANCE);
    effects.show(muzzle, { burst: { count: 4, colours, speed: 60, seconds: 0.2 }, flare: [18, main, 0.1] });
  }
  if (event.type === 'ability') {
    effects.show(at, {
      burst: { count: 16, colours, speed: 120, seconds: 0.45, size: 3 },
      ripple: event.ability === 'slow' ? [190, pale, 0.9] : [22, pale],
      flare: [40, main, 0.3],
    });
  }
}

/** For how many ticks the game holds still after these events, to give a blow some weight. */
export function hitPauseTicks(events: readonly GameEvent[]): number {
  return events.reduce((longest, { type }) => Math.max(longest, REACTIONS[type]?.pauseTicks ?? 0), 0);
}

/** What things that move leave behind them. */
export function leaveTrails(effects: Effects, scene: Scene, { hero, boss, shots, tick }: World): void {
  const colours = HERO_COLOURS[hero.id];
  const ability = activeAbility(hero);
  const leaveImage = (unit: Placement, colour: number): void =>
    effects.linger(0.22, (pen, progress) => pen.silhouette(unit, colour, 0.4 * (1 - progress)));
  if (ability === 'dash' || (ability === 'sprint' && hero.moving && tick % 2 === 0))
    leaveImage(heroPlacement(scene, hero, tick), colours[0]);
  if (boss?.state === 'dash' && tick % 3 === 0) leaveImage(bossPlacement(scene, boss, tick), PALETTE.R);
  if (hero.moving && tick % FOOTSTEP_TICKS === 0)
    effects.show({ x: toArt(hero.x), y: toArt(hero.y + HERO.half) - 1 }, { burst: FOOTSTEP });
  for (const { x, y, dx, dy, byBoss } of shots) {
    const burst = { ...SHOT_TRAIL, colours: byBoss ? FIRE : colours };
    effects.show(pointToArt({ x: x - dx, y: y - dy }), { burst });
  }
}
