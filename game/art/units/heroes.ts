import type { HeroId } from '../../sim/tuning.ts';
import { ink, type SpriteSheet } from '../sprite.ts';
import { ABILITY_ICONS } from './abilities.ts';
import { smallFigure, walkSprites, type Figure } from './figure.ts';
import { SHOTS } from './shots.ts';

/** A white beard between a wide blue hat and a robe, with a glowing staff. */
const wizard = smallFigure({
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

/** Round and sturdy, in a red scarf. */
const penguin = smallFigure({
  down: ink(`
    ....DssssD....
    ...DssDDDDD...
    ..DsDDDDDDDd..
    ..DDwwDDwwDd..
    ..DwwkwwkwwD..
    ..DwwkwwkwwD..
    ..DiwyyyOwid..
    ..RRRROORRrr..
    .DDrrrrrrRrDd.
    DsDwwwwwwRrDDd
    DDDwwwwwwRrDDd
    D.Dwwwwwwwld.d
    ..Dwwwwwwlld..
    ...Dlllllld...
  `),
  up: ink(`
    ....DssssD....
    ...DssDDDDD...
    ..DsDDDDDDDd..
    ..DsDDDDDDDd..
    ..DDDDDDDDDd..
    ..DDDDDDDDdd..
    ..DDDDDDDDdd..
    ..RRRRRRRRrr..
    .DDrRrrrrrrDd.
    DsDDRrDDDDDDDd
    DDdsRrDDDDDdDd
    D.DDDDDDDDDd.d
    ..DDDDssDDdd..
    ...dDDDDddd...
  `),
  right: ink(`
    ....DssssD....
    ...DssDDDDD...
    ...sDDDDwwww..
    ...DDDDwwkww..
    ...DDDDwwkwyyO
    ...DDDDwiwwOO.
    ...DDDDDwww...
    RR.RRRRRRRRr..
    .RRrrrrrrrrr..
    .r.DDssDwwwww.
    ..DDsDDdwwwww.
    ..DDsDdwwwwwl.
    DDDDDdDwwwwl..
    .ddDDDDllll...
  `),
  foot: ink(`
    ..o
    .OO
    yOO
  `),
});

/** Long ears, copper hair, a feathered cap and a bow. */
const elf = smallFigure({
  down: ink(`
    .........w....
    .....GGgwl....
    ....GGgggg....
    ...GgggggEE...
    T..oooooonn..T
    TTooToTTTonnTt
    .ToTTkTTkTnnt.
    ..oTTkTTkTtn..
    ..o.TTTTTt.nN.
    ...gGgoggEE..N
    ..gGggggnEEE.N
    ..TggggnggETTn
    ...UUUooUUU..n
    ...ggggggEE.n.
  `),
  up: ink(`
    ....w.........
    ....lwGgg.....
    ....GGgggg....
    ...GgggggEE...
    T..gggggEEE..T
    TToooogEoonnTt
    .ToooooEoonnt.
    ..ooooooonww..
    .N.onooonnNn..
    N..gGoongNnE..
    N.gGggggNnEEE.
    nTTggggNngEET.
    n..UUUUnUUUU..
    .n.ggggggEE...
  `),
  right: ink(`
    ...w..........
    ...lwGGg......
    ..GGGggggg....
    .Gg.gggggEE...
    ..T.ooooooon..
    ..TToooTToT...
    ..oTToTTkTT...
    ..ooToTTkTTN..
    .woon.TTTt.lN.
    .NnngGggg..l.N
    .NnggGGggggTTN
    ..nggggEE..l.n
    ...UUUUoU..ln.
    ...gggggEE.n..
  `),
  foot: ink(`
    EEE
    NNn
    Nnn
  `),
});

/** A slip of a masked duellist: a shock of pink hair, a long scarf and two knives. */
const shiggy = smallFigure({
  down: ink(`
    ...i..i...i...
    ...ii.ii.iP...
    .iiiiiiiiiP...
    ..iiwiiiiiPPP.
    .iiiiiiiPiPP..
    ...PTiTTPTP...
    ...TTkTTkTt...
    ...pPPPPPpp...
    ....pppppp.yy.
    .w..yyyyOOyO.w
    .l.pPppppvp..l
    .lp.Pppppv.p.l
    .yT.RRRRrr.TTy
    ....ppvvpp....
  `),
  up: ink(`
    ...i...i..i...
    ...ii.ii.iP...
    ...iiiiiiiPPP.
    .iiiiwiiiiPP..
    ..iiiiiiiPPPP.
    ...iiPiiPPP...
    ...PiPPiPPP...
    ...pPPPPPpp...
    ....pppppp....
    .w..yyyyOO...w
    .l.pPyOppvp..l
    .lp.PpyOpv.p.l
    .yT.RRyOrr.TTy
    ....ppvOpp....
  `),
  right: ink(`
    ...i..i.......
    i..ii.iii.....
    .iiiiiiiiii...
    ..iiiwiiiiiP..
    iiiiiiiiiPiPP.
    ..PPiiPTTPT...
    .PPPPPTTTkT...
    ....PpPPPPPP..
    y....pppppp...
    yyO.yyyyOO....
    ..yyOPpppv....
    ....pPPppTywwl
    .....RRRrr....
    .....ppvpp....
  `),
  foot: ink(`
    .vv
    .pp
    .ll
  `),
});

/** A grey wolf on its hind legs, with tall ears and a brush of a tail. */
const wolf = smallFigure({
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

const HEROES: Record<HeroId, Figure> = { wizard, penguin, elf, shiggy, wolf };

/** The heroes with their walks, the shots and the icons of the abilities. */
export function unitSprites(): SpriteSheet {
  const sheet: SpriteSheet = {};
  for (const [id, hero] of Object.entries(HEROES)) Object.assign(sheet, walkSprites(`hero/${id}`, hero));
  for (const [id, shot] of Object.entries(SHOTS)) sheet[`shot/${id}`] = shot;
  for (const [id, icon] of Object.entries(ABILITY_ICONS)) sheet[`ability/${id}`] = icon;
  return sheet;
}
