import { ink, inkPaired, mirror, recolour } from '../../../art/sprite.ts';
import { arms, BOSS_FRAME, middle, type Figure } from '../../../art/units/figure.ts';

const BICORNE = inkPaired(`
  ..........yyyy
  ........yybbbb
  .......ybBBbww
  ......ybBBbwRR
  y....ybBbbbwRR
  yyyyybbbbbbbww
  .OaabbbaaaaaaO
  ..OOOOOOOOOOOO
`);
const FACE = inkPaired(`
  ..BBBBBB
  .cwwwBcc
  .ccwwwwc
  .cckRkcw
  .cccccww
  w.cccBcc
  wwwwwwwB
  .lwwwwwk
  ..clwwww
  ..clwcww
  ...l.clw
  ...c..lw
  .......c
`);
const NAPE = inkPaired(`
  ..llllll
  .lwwlwww
  .lwwlwww
  .cwwlwlw
  .clwwwlw
  w.lwlwlw
  wl.lllll
`);
const PROFILE = ink(`
  llllBBBBBBB...
  lwwlcccwwww...
  lwwlccccwwww..
  lwlcBccckRc...
  lwlcBcccccwww.
  .llcccccccBcc.
  .llccwwwwwwww.
  ..lwwwwwwlkww.
  ....lwwwwww...
  .....lwcwww...
  .....c.lwwl...
  .......clw....
  .........c....
`);
const COAT = inkPaired(`
  .yyyyybbbbbb
  yyyyyOBBbbbb
  OyOyOOBBBbbb
  O.O.bBBBBbbb
  ....bBRcBBbb
  ....bByyBBbb
  ....bBBBBybw
  ....bbBBBBbw
  .....bbBBybw
  .....KKKKKyy
  .....KKKKKyO
  ....bBBBBbwl
  ...bBBBBBbwl
  ...bBBbBBbwa
  ..bbBbbBbbwa
  ..wwwwwwwwwa
  ..lclllclll.
`);
const CAPE = inkPaired(`
  .yyyyywwwwww
  yyyyyOllllll
  OyOyOObBBBBB
  O.O.bbBBBBBB
  ....bBBBBBBw
  ....bBBBBwBw
  ....bBBBBBww
  ...bbBBBwwwc
  ...bBBBBBBww
  ...bBBbBBwBw
  ...bBBbBBBBw
  ..bbBBbBBBBB
  ..bBBbbBBbBB
  ..bBBbBBBbBB
  .bbbbbbbbbbb
  .wwwwwwwwwww
  .lclllclllcl
`);
const FLANK = ink(`
  ......wwwbbbbbbb...
  .....wllbBBBBbbbb..
  .....bBbBBBBBBbbbw.
  ....bBBbBBBBBBBbbw.
  ....bBBbBBBBBBBybww
  ....bBBbBBBBBBBBbww
  ...bBBBbBBBBBBBybww
  ...bBBbbbBBBBBBBbw.
  ...bBBbabbbBBBbybw.
  ..bBBBbKKKKKKKKKyy.
  ..bBBbbKKKKKKKKKyO.
  ..bBBbabBBBBBBBbwl.
  .bBBBbabBBBBBBBbwl.
  .bBBbbabBBbBBBBbwl.
  bbbbbabbBbbBBbbbwl.
  wwwwwwwwwwwwwwwwww.
  lclllclllclllcllll.
`);
const EPAULETTE = ink(`
  .yyyyy.
  yyyyyyO
  OyOyOyO
`);
const ARM = ink(`
  ..BBb
  .BBBb
  .BBbb
  BBBb.
  BBbb.
  yyyO.
  wwcc.
  wccB.
  .cB..
`);
const SABRE = ink(`
  ..w..
  .wwc.
  .wcB.
  .wcB.
  wwcB.
  .wcB.
  .wcBc
  .wcB.
  .wcB.
  wwcB.
  .wcB.
  .wcB.
  .wcB.
  .wcB.
  yyyOO
  ..U..
`);
const FOOT = ink(`
  .ssDD
  .sDDd
  .sDDd
  ssDDd
  DDDdd
`);

/** An officer of living ice: bicorne, frozen whiskers and an icicle for a sabre. */
export const GEN_FROST: Figure = {
  ...BOSS_FRAME,
  foot: FOOT,
  stance: 4,
  down: [...arms(ARM, 5, 19), middle(COAT, 16), middle(FACE, 8), middle(BICORNE, 0), [SABRE, 2, 10, -1]],
  up: [
    [SABRE, 31, 10, 1],
    ...arms(ARM, 5, 19),
    middle(CAPE, 16),
    middle(NAPE, 8),
    middle(recolour(BICORNE, { R: 'b', w: 'B' }), 0),
  ],
  right: [
    [mirror(ARM), 25, 19, -1],
    [SABRE, 29, 9, -1],
    [FLANK, 8, 16],
    [PROFILE, 14, 8],
    middle(BICORNE, 0),
    [ARM, 16, 20, 1],
    [EPAULETTE, 15, 17],
  ],
};
