import type { SpriteSheet } from '../../art/sprite.ts';
import { walkSprites } from '../../art/units/figure.ts';
import { GEN_FROST } from './figures/gen-frost.ts';
import { MR_GREEN } from './figures/mr-green.ts';
import { MR_ORANGE } from './figures/mr-orange.ts';
import { MR_SHADOW } from './figures/mr-shadow.ts';
import { THE_ARCHER } from './figures/the-archer.ts';

/** In the order of `BOSS_NAMES`. */
const BOSSES = [MR_GREEN, MR_ORANGE, GEN_FROST, THE_ARCHER, MR_SHADOW];

export default (): SpriteSheet =>
  Object.assign({}, ...BOSSES.map((boss, index) => walkSprites(`boss/${index}`, boss)));
