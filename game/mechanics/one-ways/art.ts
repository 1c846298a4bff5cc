import { draw, mirror, turned, type SpriteSheet } from '../../art/sprite.ts';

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
const DOWN = turned(RIGHT);

export default (): SpriteSheet => ({
  'one-way/right': RIGHT,
  'one-way/left': mirror(RIGHT),
  'one-way/down': DOWN,
  'one-way/up': DOWN.toReversed(),
});
