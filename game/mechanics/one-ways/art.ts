import { draw, mirror, type Sprite, type SpriteSheet } from '../../art/sprite.ts';

const TOP_HALF = draw(`
  ................
  .kkkkkkkkkkkkkk.
  .kaaaaaaaaaaaak.
  .kaBbaaawcaaaak.
  .kaBBbaaccBaaak.
  .kaaBBbaaccBaak.
  .kaaaBBbaaccBak.
  .kaaaaBBbaaccBk.
`);

const RIGHT = [...TOP_HALF, ...TOP_HALF.toReversed()];
const DOWN: Sprite = RIGHT.map((_, x) => RIGHT.map((row) => row[x]).join(''));

export default (): SpriteSheet => ({
  'one-way/right': RIGHT,
  'one-way/left': mirror(RIGHT),
  'one-way/down': DOWN,
  'one-way/up': DOWN.toReversed(),
});
