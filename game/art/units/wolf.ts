import { ink } from '../compose.ts';
import { smallFigure } from './figure.ts';

/** A grey wolf on its hind legs, with tall ears and a brush of a tail. */
export const WOLF = smallFigure({
  down: ink(`
    ..S........S..
    ..SS......Ss..
    ..SiS....Sis..
    ..SiSSllSSis..
    ..SSSSllSSSs..
    .SSSykSSkySss.
    lSSSSSllSSSssS
    .llSlwkkwlSlS.
    ...llwwwwlS...
    ....bBRRBb...w
    ..SSSbBBbsss.l
    .SSsSwwwlSsSsS
    .ll.SlwwlS.lS.
    ....SSllSs....
  `),
  up: ink(`
    ..S........S..
    ..SS......Ss..
    ..SSS....Sss..
    ..SSSSssSSss..
    ..SSSSssSSSs..
    .SSSSsssSSSss.
    lSSSSSssSSSssS
    .lSSsSSSSsSsS.
    ...ssSssSss...
    ....BBBBbb....
    ..SSSSBbSsss..
    .SSsSsllsSsSs.
    .ll.slwwls.lS.
    ....sSllSs....
  `),
  right: ink(`
    ....S..S......
    ....SS.Ss.....
    ....SiSSs.....
    ....SiSSSS....
    ...SSSSSSSS...
    ...SSSSSykSSSk
    ..lSSSSSSllwww
    ...lSllwwkwkw.
    w...sllwwlll..
    wl..BBBBb.....
    lSS.sSbBww....
    .SSssSSSSwll..
    ..sssSSsslw...
    ....sSSSll....
  `),
  foot: ink(`
    .ss
    .SS
    wll
  `),
});
