import { propSprites } from '../../art/props/index.ts';
import { draw, type SpriteSheet } from '../../art/sprite.ts';

const START = draw(`
  .....kkkkkk.....
  ...kkBBccBBkk...
  ..kBccaaaaccBk..
  .kBcaaabbaaacBk.
  .kcaabbaabbaack.
  kBcabaaccaabacBk
  kBaabacwwcabaaBk
  kcabacwccwcaback
  kcabacwccwcaback
  kBaabacwwcabaaBk
  kBcabaaccaabacBk
  .kcaabbaabbaack.
  .kBcaaabbaaacBk.
  ..kBccaaaaccBk..
  ...kkBBccBBkk...
  .....kkkkkk.....
`);

export default (): SpriteSheet => ({ start: START, ...propSprites() });
