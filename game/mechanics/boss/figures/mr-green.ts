import { ink, inkPaired } from '../../../art/sprite.ts';
import { arms, BOSS_FRAME, middle, type Figure } from '../../../art/units/figure.ts';

const HAT = ink(`
  ...ssDD...
  ..sDDDDd..
  ..DDDDDd..
  ..RRRrrr..
  sDDDDDDDdd
`);
const FACE = inkPaired(`
  ...GGGG.......
  ..GGGGGG......
  ..GEEggGg.....
  ..GyyEEEg.....
  ..gyykkyggGGGG
  .GgOykkOgGGGGG
  GGggOOOggggggg
  GggggggggggEgg
  gggggggggggggg
  gkgggggggggggg
  ggkkkkkkkkkkkk
  EggkwwkmmwkmmR
  .EggkwkkkkkkkR
  ..EgGGGGGGGGGG
  ...EEggggggggg
`);
const NAPE = inkPaired(`
  ...GGGG.......
  ..GGGGGG......
  ..GGgggGg.....
  ..Ggggggg.....
  ..ggggggggGGGG
  .GgggggggGGGGG
  GGggEggggggggg
  GggggggGgggggg
  gggggggEgggGgg
  gggGgggggggEgg
  gggEgggggggggg
  EgggggggEggggg
  .EEggggggggggg
  ..EEEEgggggggg
  ...EEEEEEEEEEE
`);
const PROFILE = ink(`
  ...........GGGG.........
  ..........GGGGGG........
  ..........GEEggGg.......
  .....GGGGGgyyEEEg.......
  ...GGGGGGggyyykkgGGG....
  ..GGgggggggOyykkgGGGGG..
  .GggEgggggggOOOggggggGG.
  .ggggggGgggggggggggggEgg
  gggggggEgkgggggggggggggg
  gggGggggggkggggggggggggg
  gggEgggggggkkkkkkkkkkkkk
  EgggggggggggkwwkmmwkmR..
  .EEggggggggggkwkkkkkkkk.
  ..EEEEgggggGGGGGGGGGGGg.
  ....EEEEEEEggggggggggg..
`);
const BELLY = inkPaired(`
  ...pppppwwww
  ..pPPpppwRRw
  ..pPppppwRRr
  .pPPppppwRRw
  .pPpppppplww
  pPPpppppppww
  pPpppppppppv
  ppppyypppppy
  pppvvvyppppv
  vppppppyyyyy
  vvpppppppppv
  .vvvvvppppvT
  .UUUUUvvvTTT
  ..UUUUUUtttt
  ...uuuuUUUUy
`);
const BACK = inkPaired(`
  ...ppppppppp
  ..pPPppppppp
  ..pPpppppppp
  .pPPpppppppp
  .pPppppppppp
  pPPppppppppp
  pPpppppppppp
  pppppppppppp
  ppppppvvyvvv
  vppppppppppp
  vvpppppppppv
  .vvvvppppppv
  .UUvvvvpppvU
  ..UUUvvvvvUU
  ...uuuuvvuuu
`);
const FLANK = ink(`
  ....pppppppppwwww.....
  ...pPPppppppppwRRR....
  ..pPPppppppppppwRR....
  .pPPppppppppppppwww...
  .pPpppppppppppppppww..
  pPPpppppppppppppppppw.
  pPpppppppppppppppppyp.
  pppppppppppppppppppppp
  pppppppppppppppppppypp
  vpppppppppppppppppppp.
  vvppppppppppppppppvTT.
  vvvvvvvvpppppppvvTTTt.
  vvvUUUUUvvvvvvvTTTtt..
  vv.UUUUUUUUUUUUtttt...
  ....uuuuuuuuuUUUUy....
`);
const ARM = ink(`
  ...GGG.
  ..GGggg
  .GGgggg
  .GggggE
  GGgggE.
  GggggE.
  gggEE..
  wwwwl..
  GGgggg.
  GggggE.
  gEgEgE.
`);
const CLUB = ink(`
  ..NNn..
  .NtNnn.
  lNtNnnl
  .NNNnU.
  .NNlnU.
  lNNnnUl
  .NNnnU.
  ..NnU..
  ..NnU..
  ..NnU..
  ..Nn...
  ..Nn...
  ..Nn...
  ..Nn...
  ..Nn...
  ..nU...
`);
const FOOT = ink(`
  ...EEEE
  ...gggE
  ..GgggE
  .GGgggg
  GGgGggg
  GEGEggE
`);

/** A toad in a bowler hat and a straining waistcoat, with a nailed club. */
export const MR_GREEN: Figure = {
  ...BOSS_FRAME,
  foot: FOOT,
  stance: 6,
  down: [middle(BELLY, 18), ...arms(ARM, 1, 19), middle(FACE, 4), middle(HAT, 2), [CLUB, 0, 11, -1]],
  up: [[CLUB, 31, 11, 1], middle(BACK, 18), ...arms(ARM, 1, 19), middle(NAPE, 4), middle(HAT, 2)],
  right: [
    [ARM, 27, 19, -1],
    [CLUB, 31, 11, -1],
    middle(FLANK, 18),
    [PROFILE, 7, 4],
    [HAT, 8, 3],
    [ARM, 13, 21, 1],
  ],
};
