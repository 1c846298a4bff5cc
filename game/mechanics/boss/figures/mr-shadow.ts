import { ink, inkPaired, mirror, recolour } from '../../../art/sprite.ts';
import { arms, BOSS_FRAME, middle, type Figure } from '../../../art/units/figure.ts';

const TOP_HAT = inkPaired(`
  ....Ppppp
  ....pvvvv
  ....pvvvv
  .....pvvv
  .....pvvv
  .....pvvv
  .....iiii
  P....PPPP
  .Pppppppp
`);
const FACE = inkPaired(`
  pKKKKKK
  pKwKKKK
  pKwwwKK
  pKKwcwK
  pKKKKKK
  pwKKKKK
  pKwKwKw
  .pKwwww
  ..pKKwK
`);
const NAPE = inkPaired(`
  pKKKKKK
  pvKKKKK
  pvvKKKK
  PPPpppp
  pvvvvvv
  pvvvvvv
  pvvvvvv
  .pvvvvv
  ..pvvvv
`);
const PROFILE = ink(`
  pKKKKKKKKKKp..
  pvKKKKKwKKKp..
  pvKKKKKwwwKp..
  pvKKKKKKwcwKp.
  pvKKKKKKKKKKKp
  pvKKKwKKKKKKp.
  .pvKKKwKwKww..
  ..pvKKKwwwww..
  ...pvKKKKwp...
`);
const SHROUD = inkPaired(`
  P...........
  PP..........
  PpP.........
  .PrP........
  .PrrP.......
  .PmrrP......
  ..PmrrPKKKKK
  .PPpmmrPKKKK
  PppvvvmmPKKl
  pvvvvvvvvPKw
  pvvvvvvvvvpi
  .pvvKvvvvvvp
  ..pvKvvvvvKK
  ...pKvvvvvKK
  ...pvKvvvvKK
  ....pKvvvKKK
  ....pvKvvKKK
  ...pvvKvvKKK
  ...pvpKvvKKv
  ..pvp.pvKKpv
  ..pp..pvKp.p
  .P.....pp...
  .......P....
`);
const FLANK = ink(`
  .......P..............
  .......PP.............
  .......PrP............
  .......PrrP...........
  ........PrrP..........
  ........PmrrP.........
  ........PmmrrPKKKKK...
  .......PPpmmrrPKKKKl..
  ......PppvvvmmmPKKKw..
  ......pvvvvvvvvvPPKwp.
  .....pvvvvvvvvvvvvpip.
  .....pvvKvvvvvvvvvvvp.
  ....pvvKvvvvvvvvvKKp..
  ....pvvKvvvvvvvvKKKp..
  ...pvvKvvvKvvvvKKKp...
  P.pvvKvvvKvvvvKKKKp...
  .ppvKvvvKvvvvKKKKp....
  ...ppvvKvvvvKKKKp.....
  ..pvvppKvvvKKKvp......
  Pppp..pvvppKKvp.......
  .....pvpp.pvpp........
  ...Ppp...ppp..........
  ........P.............
`);
const CLAW = ink(`
  .....Ppp
  ...PPvvv
  ..Pvvvvp
  .Pvvvpp.
  .pvvp...
  pvvvp...
  lSlSlS..
  w.w.lS..
  w.w.w...
  l.w.w...
  ..l.....
`);
const MOON = ink(`
  ..llll..
  .lwl....
  lwl.....
  lwl.....
  lwl....S
  .lwllSS.
  ..SSSS..
`);
const WISP = ink(`
  .pv
  pvv
  pvp
  .pp
  ..p
  .P.
`);

/** A grin under a top hat, on a shroud that trails off into smoke. */
export const MR_SHADOW: Figure = {
  ...BOSS_FRAME,
  foot: WISP,
  stance: 3,
  down: [...arms(CLAW, 0, 18), middle(SHROUD, 11), middle(FACE, 9), middle(TOP_HAT, 0)],
  up: [
    ...arms(CLAW, 0, 18),
    middle(recolour(SHROUD, { r: 'v', m: 'K', w: 'v', l: 'v', i: 'v' }), 11),
    middle(MOON, 21),
    middle(NAPE, 9),
    middle(TOP_HAT, 0),
  ],
  right: [
    [mirror(CLAW), 27, 17, -1],
    [FLANK, 5, 11],
    [PROFILE, 15, 9],
    [TOP_HAT, 12, 0],
    [mirror(CLAW), 19, 20, 1],
  ],
};
