import type { HeroId } from '../../sim/tuning.ts';
import type { SpriteSheet } from '../sprite.ts';
import { ABILITY_ICONS } from './abilities.ts';
import { ELF } from './elf.ts';
import { walkSprites, type Figure } from './figure.ts';
import { PENGUIN } from './penguin.ts';
import { SHIGGY } from './shiggy.ts';
import { SHOTS } from './shots.ts';
import { WIZARD } from './wizard.ts';
import { WOLF } from './wolf.ts';

const HEROES: Record<HeroId, Figure> = {
  wizard: WIZARD,
  penguin: PENGUIN,
  elf: ELF,
  shiggy: SHIGGY,
  wolf: WOLF,
};

/** The heroes with their walks, the shots and the icons of the abilities. */
export function unitSprites(): SpriteSheet {
  const sheet: SpriteSheet = {};
  for (const [id, hero] of Object.entries(HEROES)) Object.assign(sheet, walkSprites(`hero/${id}`, hero));
  for (const [id, shot] of Object.entries(SHOTS)) sheet[`shot/${id}`] = shot;
  for (const [id, icon] of Object.entries(ABILITY_ICONS)) sheet[`ability/${id}`] = icon;
  return sheet;
}
