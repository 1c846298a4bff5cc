import { PALETTE } from '../art/palette.ts';
import type { HeroId } from '../sim/tuning.ts';

/** For each hero's shots and ability: a main colour and a paler one. */
export const HERO_COLOURS: Record<HeroId, readonly [main: number, pale: number]> = {
  wizard: [PALETTE.B, PALETTE.c],
  penguin: [PALETTE.c, PALETTE.w],
  elf: [PALETTE.g, PALETTE.G],
  shiggy: [PALETTE.P, PALETTE.i],
  wolf: [PALETTE.O, PALETTE.y],
};

export const FIRE = [PALETTE.R, PALETTE.O, PALETTE.y];
export const GOLD = [PALETTE.y, PALETTE.O, PALETTE.w];
export const DUST = [PALETTE.s, PALETTE.S, PALETTE.D];
export const SPARKS = [PALETTE.w, PALETTE.y];
export const BLOOD = [PALETTE.R, PALETTE.r, PALETTE.w];
export const SMOKE = [PALETTE.p, PALETTE.P, PALETTE.l];
export const DAYLIGHT = [PALETTE.w, PALETTE.T, PALETTE.y];
