import type { HeroId } from '../../sim/tuning.ts';
import type { SpriteSheet } from '../sprite.ts';
import { ABILITY_ICONS } from './abilities.ts';
import { CHASER } from './chaser.ts';
import { ELF } from './elf.ts';
import { walkSprites, type Figure } from './figure.ts';
import { GEN_FROST } from './gen-frost.ts';
import { MR_GREEN } from './mr-green.ts';
import { MR_ORANGE } from './mr-orange.ts';
import { MR_SHADOW } from './mr-shadow.ts';
import { PENGUIN } from './penguin.ts';
import { SHIGGY } from './shiggy.ts';
import { SHOTS } from './shots.ts';
import { THE_ARCHER } from './the-archer.ts';
import { WIZARD } from './wizard.ts';
import { WOLF } from './wolf.ts';

const HEROES: Record<HeroId, Figure> = {
  wizard: WIZARD,
  penguin: PENGUIN,
  elf: ELF,
  shiggy: SHIGGY,
  wolf: WOLF,
};

/** In the order of `BOSS_NAMES`. */
const BOSSES: readonly Figure[] = [MR_GREEN, MR_ORANGE, GEN_FROST, THE_ARCHER, MR_SHADOW];

/** Heroes, the chaser and the bosses with their walks; shots; ability icons. */
export function unitSprites(): SpriteSheet {
  const sheet = walkSprites('chaser', CHASER);
  for (const [id, hero] of Object.entries(HEROES)) Object.assign(sheet, walkSprites(`hero/${id}`, hero));
  BOSSES.forEach((boss, index) => Object.assign(sheet, walkSprites(`boss/${index}`, boss)));
  for (const [id, shot] of Object.entries(SHOTS)) sheet[`shot/${id}`] = shot;
  for (const [id, icon] of Object.entries(ABILITY_ICONS)) sheet[`ability/${id}`] = icon;
  return sheet;
}
