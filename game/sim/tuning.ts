// The numbers of the game, but for those in each mechanic's `play.ts`.
// Distances are written in pixels and times in seconds, as a designer thinks of them.
import { CELL_PIXELS } from '../level/rules.ts';

/** Goes up whenever a change to the simulation could make a recorded run end differently. */
export const RULES_VERSION = 1;

export const TICKS_PER_SECOND = 60;

/** Positions are whole units. With 60 to a pixel, a speed in pixels a second is also units a tick. */
export const UNITS_PER_PIXEL = TICKS_PER_SECOND;

export const CELL = CELL_PIXELS * UNITS_PER_PIXEL;

/** Rates are whole percentages, so that they need no fractions. */
export const FULL_RATE = 100;

export const ticks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** Bodies are squares, kept as a centre and half a side. */
export const half = (sidePixels: number): number => (sidePixels * UNITS_PER_PIXEL) / 2;

export type AbilityId = 'slow' | 'shield' | 'volley' | 'dash' | 'sprint';

export interface HeroStats {
  readonly name: string;
  readonly health: number;
  readonly speed: number;
  readonly damage: number;
  readonly reloadTicks: number;
  readonly ability: AbilityId;
  readonly abilityTicks: number;
  /** Counted from when the ability ends. */
  readonly cooldownTicks: number;
}

// prettier-ignore
export const HEROES = {
  wizard:  { name: 'Wizard',  health: 100, speed: 600, damage: 10, reloadTicks: ticks(0.35), ability: 'slow',   abilityTicks: ticks(3),    cooldownTicks: ticks(12) },
  penguin: { name: 'Penguin', health: 140, speed: 480, damage: 12, reloadTicks: ticks(0.45), ability: 'shield', abilityTicks: ticks(2.5),  cooldownTicks: ticks(11) },
  elf:     { name: 'Elf',     health: 90,  speed: 580, damage: 7,  reloadTicks: ticks(0.2),  ability: 'volley', abilityTicks: ticks(2),    cooldownTicks: ticks(9) },
  shiggy:  { name: 'Shiggy',  health: 70,  speed: 620, damage: 20, reloadTicks: ticks(0.4),  ability: 'dash',   abilityTicks: ticks(0.18), cooldownTicks: ticks(1.2) },
  wolf:    { name: 'Wolf',    health: 85,  speed: 760, damage: 9,  reloadTicks: ticks(0.4),  ability: 'sprint', abilityTicks: ticks(1.5),  cooldownTicks: ticks(8) },
} as const satisfies Record<string, HeroStats>;

export type HeroId = keyof typeof HEROES;

export const HERO_IDS = Object.keys(HEROES) as HeroId[];

export const DEFAULT_HERO: HeroId = 'wizard';

export const HERO = { half: half(56), spawnSafeTicks: ticks(0.22), hitSafeTicks: ticks(0.9) } as const;

export const ABILITY = {
  slowRate: 35,
  volleyRate: 200,
  dashRate: 320,
  safeTicksAfterDash: ticks(0.05),
  sprintRate: 200,
} as const;

export const SHOT = { half: half(24), speed: 950, lifeTicks: ticks(1.6), bossDamage: 14 } as const;
