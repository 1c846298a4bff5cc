import { ink, inkPaired, mirror } from '../../../art/sprite.ts';
import { arms, BOSS_FRAME, middle, type Figure } from '../../../art/units/figure.ts';

const STALK = ink(`
  ...gG..
  ..gE..G
  .ggE.Gg
  EggEEg.
`);
const FACE = inkPaired(`
  ......OOOoOO
  ....OOyOoOyy
  ..OOyyOoOOyO
  .OOyOOoOOOOO
  .OOOkkoOOOOO
  OOOOkykkOOOO
  OOoOkwyykkOO
  OOoOkyyyyykO
  OOoOOkkkkkOO
  OOoOOOoOOOOk
  OkkOOOoOOOky
  oOkykOkkOOOO
  ooOkykyykkOk
  .ookyyyyyyky
  .noookykyyyy
  ..nnookokkyk
  ....nnnoookn
`);
const NAPE = inkPaired(`
  ......OOOoOO
  ....OOyOoOyy
  ..OOyyOoOOyO
  .OOyOOoOOOOO
  .OOOOOoOOOOO
  OOOoOOoOOOOO
  OOoOOoOOOOOo
  OOoOOoOOOOOo
  OOoOOoOOOOOo
  OOoOOoOOOOOo
  OOoOOoOOOOOo
  oOoOOOoOOOOo
  oooOOOoOOOOo
  .oonoooOOOOo
  .noonoonoooo
  ..nnonoonooo
  ....nnnnnnnn
`);
const PROFILE = ink(`
  ......OOOoOOOoOO......
  ....OOyOoOyyOOoOOO....
  ..OOyyOoOOyOOOOoOOOO..
  .OOyOOoOOOOOOOOOoOOOO.
  .OOOOoOOOOOOOkkOOOOOO.
  OOOoOoOOOOoOOkykkOOOOO
  OOoOOoOOOOoOOkwyykkOOO
  OOoOoOOOOOoOOkyyyyykOO
  OOoOoOOOOOoOOOkkkkkOOO
  OOoOoOOOOOoOOOOOOOOOOk
  OOoOoOOOOkkOOOOOOOOOky
  oOoOOoOOOOkykOkkOOkOOO
  oooOOoOOOOOkykyykkykk.
  .oonoooOOOOkyyyyyyyy..
  .noonoonooookykyyyky..
  ..nnonoonooookokkkoo..
  ....nnnnnnnnnnnnnn....
`);
const COAT = inkPaired(`
  sssDDDgG
  sDDDDswg
  .DDDDsww
  ..DDDDsO
  ..dDDDsO
  ...dDDDo
  ...dDDDy
  ...dDDDd
  ..dDDDDy
  ..DDDDd.
  .DDDDo..
  .DDdo...
  DDdo....
  Ddo.....
`);
const TAILS = inkPaired(`
  sssDDDDD
  sDDDDDDD
  .DDDDDDD
  ..DDDDDd
  ..dDDDDd
  ...dDDDd
  ...dDyDd
  ...dDDDd
  ..dDDDDd
  ..DDDDDd
  .DDDDDd.
  .DDDDd..
  DDDdd...
  Ddd.....
`);
const FLANK = ink(`
  .......ssDDgG.
  ......sDDDDsww
  ......sDDDDDsO
  ......DDDDDDsO
  ......DDDDDDDo
  ......dDDDDDD.
  ......dDDDDDy.
  .....dDDDDDDD.
  ....dDDDDDDDy.
  ...DDDDDDDdd..
  ..DDDDDdoo....
  .DDDDdoo......
  DDddoo........
  ddo...........
`);
const ARM = ink(`
  ..R........
  ..RR.....sD
  R.OR....sDD
  RROOR..sDD.
  ROyOR.sDD..
  ROyyORDD...
  OywwyOw....
  OywwyOl....
  .OyyO......
  ..gg.......
`);
const FOOT = ink(`
  ....Oo
  ....dd
  ....Oo
  ....dd
  ....Oo
  s..sDD
  sssDDD
  .DDDdd
`);

/** A jack-o'-lantern on a thin tailcoat, with a flame in each hand. */
export const MR_ORANGE: Figure = {
  ...BOSS_FRAME,
  foot: FOOT,
  stance: 4,
  down: [...arms(ARM, 0, 19), middle(COAT, 20), middle(STALK, 0), middle(FACE, 3)],
  up: [...arms(ARM, 0, 19), middle(TAILS, 20), middle(STALK, 0), middle(NAPE, 3)],
  right: [
    [mirror(ARM), 22, 20, 1],
    [FLANK, 9, 20],
    middle(STALK, 0),
    middle(PROFILE, 3),
    [mirror(ARM), 17, 23, -1],
  ],
};
