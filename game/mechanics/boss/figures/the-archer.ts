import { ink, inkPaired, mirror } from '../../../art/sprite.ts';
import { BOSS_FRAME, middle, type Figure } from '../../../art/units/figure.ts';

const ANTLERS = inkPaired(`
  T...T........
  T...T..T.....
  Tt..T..T.....
  .Tt.Tt.T.....
  ..TTTt.t.....
  ....tTTt.....
  ......tTt....
  .......tN....
`);
const HOOD = inkPaired(`
  ......RR
  ....RRRR
  ...RRrrr
  ..RRrmmm
  ..Rrmlww
  .RRmlwww
  .Rrmkkww
  .RrmkGkw
  .Rrmlkkw
  .rrmmlwk
  .rrrmmww
  ..rrmmwk
  ...rrmmm
`);
const NAPE = inkPaired(`
  ......RR
  ....RRRR
  ...RRRRr
  ..RRRrrr
  ..RRrrrr
  .RRrrrrr
  .Rrrrrrr
  .Rrrrrrr
  .Rrrmrrr
  .rrrrmrr
  .rrrrrmr
  ..mrrrrm
  ...mmmmm
`);
const PROFILE = ink(`
  .....RRRRR......
  ...RRRRRRRR.....
  ..RRRrrrrrrr....
  .RRrrrrrmmmmr...
  RRrrrrrmlwww....
  Rr.rrrrmwwwww...
  r..rrrrmwkkww...
  ...rrrrmwkGwwww.
  ...rrrrmlwwwwwkw
  ...rrrrmmlwwwwww
  ...mrrrrmmkwkwk.
  ....mmrrrmlll...
  .....mmmmmm.....
`);
const CLOAK = inkPaired(`
  ....RRrrrrr
  ..RRRrrrrry
  .RRrrrrmmmy
  .RrrrrmUnnn
  .rrrrmUnNNN
  ..rrrmUnNnn
  ..rrrmUnNNN
  ..rrrmUnnnn
  ..RrrmuuuuS
  .Rrrrmuuuul
  .RrrrmEgggE
  .RrrmmEggEE
  RrrrmmEgEEK
  RrrrmmEEKKK
  rrmrmm.E...
  rm.rm......
  m..m.......
`);
const BACK = inkPaired(`
  ....RRrrrrr
  ..RRRrrrrrr
  .RRrrrrrrrr
  .Rrrrrrrrrr
  .rrrrrrrrrr
  ..rrrmrrrrr
  ..rrrmrrrrr
  ..rrrmrrrrr
  ..Rrrmrrrmr
  .Rrrmrrrrmr
  .Rrrmrrrrmr
  .Rrrmrrrmrr
  Rrrmmrrrmrr
  Rrrmrrrmmrr
  rrmmrmmmmrm
  rm.mm.mm.mm
  m..m...m..m
`);
const FLANK = ink(`
  .........RRrrrrr..
  .......RRRrrrrrry.
  ......RRrrrrrrmmy.
  ......RrrrrrrmUnn.
  .....RrrrrrrmUnNN.
  .....RrrmrrrmUnNn.
  ....RrrrmrrrmUnNN.
  ....RrrmrrrrmUnnn.
  ...RrrrmrrrmuuuuS.
  ...RrrmrrrrmuuuuS.
  ..RrrrmrrrmmEgggE.
  .RrrrmrrrrmmEggEE.
  RrrrmmrrrmmEEgEE..
  rrrmmrrrmmmEEE....
  rm.mrrm.mm........
  m..rm...m.........
  ...m..............
`);
const BOW = ink(`
  yy.....
  lNN....
  l.NN...
  l..Nn..
  l..tN..
  l...Nn.
  l...tN.
  l...tN.
  l....Nn
  l....tN
  l....tN
  l....tn
  l....yO
  l....UU
  l....UU
  l....yO
  l....tn
  l....Nn
  l....Nn
  l....Nn
  l...Nn.
  l...Nn.
  l...Nn.
  l..Nn..
  l..Nn..
  l.nn...
  lnn....
  yy.....
`);
const QUIVER = ink(`
  G.w.G
  GgwlG
  .N.N.
  .N.N.
  tttNN
  NNnnU
  NNnnU
  yyOOO
  NNnnU
  NNnnU
  NNnnU
  .nUU.
`);
const ARM = ink(`
  rrr.........
  Rrrrnnnyllww
  rrmmUUUOSlwl
`);
const ARROW = ink(`
  Gg.............l..
  .GNNNNNNNNNNNNNwww
  Gg.............l..
`);
const FOOT = ink(`
  ..EE
  ..EE
  .NNn
  .NnU
  .NnU
  NNnU
`);

/** An antlered skull in a ragged red cloak, with a bow as tall as itself. */
export const THE_ARCHER: Figure = {
  ...BOSS_FRAME,
  foot: FOOT,
  stance: 3,
  down: [
    [QUIVER, 6, 11],
    middle(CLOAK, 17),
    middle(ANTLERS, 0),
    middle(HOOD, 5),
    [BOW, 31, 8, 1],
    [ARM, 26, 20, 1],
  ],
  up: [
    [mirror(BOW), 0, 8, -1],
    [mirror(ARM), 0, 20, -1],
    middle(BACK, 17),
    middle(ANTLERS, 0),
    middle(NAPE, 5),
    [QUIVER, 20, 16],
  ],
  right: [
    [QUIVER, 8, 12],
    [FLANK, 6, 17],
    [ANTLERS, 4, 0],
    [PROFILE, 10, 5],
    [BOW, 26, 8, 1],
    [ARM, 20, 21, 1],
    [ARROW, 19, 19, 1],
  ],
};
