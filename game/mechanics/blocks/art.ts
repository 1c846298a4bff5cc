import { draw, inEachInk, recolour, type SpriteSheet } from '../../art/sprite.ts';

/** Sandstone, with a rune in `R` and `r` that lights up on a socket. */
const BLOCK = draw(`
  .kkkkkkkkkkkkkk.
  kTTTTTTTTTTTTTtk
  kTttttttttttttNk
  kTtttttrrtttttNk
  kTttttrRRrttttNk
  kTtttrRttRrtttNk
  kTtttrRttRrtttNk
  kTttttrRRrttttNk
  kTtttttrrtttttNk
  kTttttttttttNtNk
  ktNNNNNNNNNNNNNk
  knnnnnnnnnnnnnUk
  kNnnUnnnnnnUnnUk
  knnnUnnnnnnUnnUk
  kUUUUUUUUUUUUUuk
  .kkkkkkkkkkkkkk.
`);

/** `R` and `r` are the two shades of its colour. */
const SOCKET = draw(`
  ................
  .RRRR......RRRR.
  .RrrkkkkkkkkrrR.
  .RrkkkkkkkkkkrR.
  .RkkKKKKKKKKKkR.
  ..kkKKKrrKKKKd..
  ..kkKKrKKrKKKd..
  ..kkKrKKKKrKKd..
  ..kkKrKKKKrKKd..
  ..kkKKrKKrKKKd..
  ..kkKKKrrKKKKd..
  .RkkKKKKKKKKKdR.
  .RrkKKKKKKKKKrR.
  .RrrddddddddrrR.
  .RRRR......RRRR.
  ................
`);

/** A block takes on the colour of its socket, which it hides. */
const SEATED = recolour(BLOCK, { R: 'w', r: 'K', T: 'w', t: 'R', N: 'r', n: 'r', U: 'K', u: 'K' });

export default (): SpriteSheet => ({
  'block/loose': recolour(BLOCK, { R: 'N', r: 'n' }),
  'block/seated/bare': recolour(SEATED, { R: 'G', r: 'g' }),
  'socket/bare': recolour(SOCKET, { R: 'G', r: 'g' }),
  ...inEachInk({ socket: SOCKET, 'block/seated': SEATED }),
});
