import type { AbilityId } from '../../sim/tuning.ts';
import { ink, inkPaired, type Sprite } from '../sprite.ts';

/** An hourglass, a shield, three arrows, a bolt and a winged boot. */
export const ABILITY_ICONS: Record<AbilityId, Sprite> = {
  slow: inkPaired(`
    .tttttt
    .NNNNNN
    ..cBbbb
    ..cBbbb
    ..cyyyy
    ...cyyy
    ....cOy
    .....cy
    ....cby
    ...cbby
    ..cBbyy
    ..cyyyy
    .tttttt
    .NNNNNN
  `),
  shield: inkPaired(`
    .....ww
    .wwwwlc
    .wcccBB
    .wcBBBw
    .wcBwBw
    .wcBBww
    .lcwwww
    .lcBBww
    .lcBwBw
    ..lBBBw
    ..lbBBB
    ...SbbB
    ....SSb
    ......S
  `),
  volley: ink(`
    ......w.......
    .....wwl......
    ....wwwll.....
    .w....N....w..
    wwl...N...wwl.
    wll...N...wll.
    .N....N....N..
    .N....N....N..
    .N....N....N..
    .N...GNg...N..
    .N...GNg...N..
    GNg..G.g..GNg.
    GNg.......GNg.
    G.g.......G.g.
  `),
  dash: ink(`
    .......wwiii..
    ......wiiiP...
    .pPP.wiiiP....
    ....wiiiP.....
    ...wiiiP......
    ..wiiiiiwwii..
    ..iiiiiiiiP...
    ......wiiP....
    pPPP.wiiP.....
    .....iiP......
    ....wiP.pPP...
    ....iP........
    ...iP.........
    ...P..........
  `),
  sprint: ink(`
    w.............
    ww...yyyyy....
    lwww.OOOOO....
    .lwwwtNNNn....
    wwwwwwNNNn....
    .llwwwNNyn....
    ..lllNNNNn....
    .....tNNyn....
    Oy...tNNNNtt..
    .....tNNNNNtt.
    Oyy..NNNNNNNNn
    .....nnnnnnnnn
    .Oy..UUU.UUUUU
    ..............
  `),
};
