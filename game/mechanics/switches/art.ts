// `R` and `r` stand for the two shades of a pair's colour.
import { draw, inEachInk, recolour, type SpriteSheet } from '../../art/sprite.ts';

/** A crystal on a plinth, which is lit while its shutters are flipped. */
const SWITCH = draw(`
  .......k........
  ......kwk.......
  .....kwRRk......
  ....kwRRRrk.....
  ....kRRRrrk.....
  ....kRRrrrk.....
  .....kRrrk......
  ..kkkkkrkkkkk...
  .kllllkkkllllk..
  .kSSSSSSSSSSSk..
  ..kRsssssssRk...
  ..kRsssssssRk...
  ..krsssssssrk...
  .kSSDDDDDDDSSk..
  .kDDDDDDDDDDDk..
  .kkkkkkkkkkkkk..
`);

const LIT = SWITCH.map((row, y) => (y < 8 ? recolour([row], { R: 'w', r: 'R' })[0] : row));

const UP = draw(`
  kkkkkkkkkkkkkkkk
  kwwRRRRRRRRRRRRk
  kwkRRRRRRRRRRkrk
  kRRRrrrrrrrrRRrk
  kRRrRRRRRRRRwRrk
  kRRrRRRRRRRRwRrk
  kRRrRRRRRRRRwRrk
  kRRRwwwwwwwwRRrk
  kRkRRRRRRRRRRkrk
  kRrrrrrrrrrrrrrk
  kkkkkkkkkkkkkkkk
  krrrrrrrrrrrrrrk
  kKKKKKKKKKKKKKKk
  krrrrrrrrrrrrrrk
  kKKKKKKKKKKKKKKk
  kkkkkkkkkkkkkkkk
`);

const DOWN = draw(`
  kkkkkkkkkkkkkkkk
  kRRRKrrKKrrKRRRk
  kRddddddddddddRk
  kRddddddddddddRk
  kKddddddddddddKk
  krddddddddddddrk
  krddddddddddddrk
  kKddddddddddddKk
  kKddddddddddddKk
  krddddddddddddrk
  krddddddddddddrk
  kKddddddddddddKk
  kRddddddddddddRk
  kRddddddddddddRk
  kRRRKrrKKrrKRRRk
  kkkkkkkkkkkkkkkk
`);

export default (): SpriteSheet =>
  inEachInk({ 'switch/off': SWITCH, 'switch/on': LIT, 'shutter/up': UP, 'shutter/down': DOWN });
