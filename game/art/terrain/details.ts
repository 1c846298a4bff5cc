// Faint things scattered on floors. They have no outline, so that none passes for a prop.
import type { Theme } from '../../level/themes.ts';
import { draw, mirror, recolour, type Sprite } from '../sprite.ts';

const CRACK = draw(`
  .....k...
  ....k....
  ..kks....
  .ks.k....
  k....kk..
  .......k.
`);

const CHIPS = draw(`
  .SS.....
  .kk...S.
  ......k.
  ...S....
  ...k....
`);

const TUFT = draw(`
  ..G....
  G.g..G.
  g.g.g..
  .ggEg..
  .kkkk..
`);

const STAIN = draw(`
  ..ooo....
  .ooooon..
  noooon...
  .nnn...o.
`);

const CINDERS = draw(`
  .O.....
  .r...k.
  ...kRk.
  k...k..
`);

const PUDDLE = draw(`
  ..kkkkk...
  kkbbbbbkk.
  bbbBBbbbbk
  .bbbbbBbb.
  ...bbbb...
`);

const SCRAP = draw(`
  .TTTT.
  .TnnT.
  TTTTk.
  kkkk..
`);

const SCUFF = draw(`
  ....NN.
  ..NN...
  NN...NN
  ...NN..
`);

const DRIFT = draw(`
  ...lll....
  .lllllll..
  SllllllllS
  .SSS.SSS..
`);

const SPARKLE = draw(`
  .c.....
  cwc....
  .c.....
  ......c
`);

export const DETAILS: Record<Theme, readonly Sprite[]> = {
  keep: [CRACK, mirror(CRACK), CHIPS, recolour(TUFT, { G: 'g' })],
  foundry: [STAIN, recolour(mirror(STAIN), { o: 'k', n: 'k' }), CINDERS, CRACK],
  cellar: [TUFT, mirror(TUFT), PUDDLE, recolour(STAIN, { o: 'g', n: 'E' })],
  archive: [SCRAP, SCUFF, mirror(SCUFF), recolour(STAIN, { o: 'k', n: 'a' })],
  frost: [DRIFT, SPARKLE, mirror(SPARKLE), recolour(CRACK, { k: 'c', s: 'a' })],
};
