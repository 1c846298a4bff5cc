import { ink } from '../compose.ts';
import { smallFigure } from './figure.ts';

/** A white beard between a wide blue hat and a robe, with a glowing staff. */
export const WIZARD = smallFigure({
  down: ink(`
    .......BB.....
    ......BBb...c.
    ....BBByb...wc
    ....BBBBbb..cB
    ...yyyyOOO..N.
    .BBBBBBBBbbbN.
    ..bbbbbbbbb.n.
    ...lTkTTkTl.n.
    ...lTkTtkTl.n.
    ..BwwwwwwwlbT.
    .BBBwwwwwlbbt.
    .TbBBwwwlbb.n.
    ..bBBBwlBbb.n.
    ..BBBBBBBbb.n.
    ..yyyyyOOOO.n.
  `),
  up: ink(`
    .....BB.......
    .c...BBB......
    cw...BBBBb....
    Bc..BBBBbb....
    .N.yyyyOOOO...
    .NBBBBBBBBbbb.
    .n.bbbbbbbbb..
    .n.lwwwwwll...
    .n.llwwwlll...
    .TBBBlllBbbb..
    .tBBBBBBBbbbb.
    .n.BBByBBbbbT.
    .n.BByyyBbbb..
    .n.BBByBBbbb..
    .n.yyyyyOOOO..
  `),
  right: ink(`
    ..BB..........
    ...BBB......c.
    ....BBBy....wc
    ....BBBBb...cB
    ...yyyyOOO..N.
    .BBBBBBBBbbbN.
    ..bbbbbbbbb.n.
    ...llwTTkT..n.
    ...llwTTkTT.n.
    ...BBlwwwww.n.
    ..BBBBBwwwBBT.
    ..BbBBBBwwb.n.
    ..BbbBBBbw..n.
    .BBBBBBBbb..n.
    .yyyyyyOOO..n.
  `),
  foot: ink(`
    UUU
    nnU
    nUU
  `),
});
