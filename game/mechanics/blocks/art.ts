import { draw, recolour, type SpriteSheet } from '../../art/sprite.ts';
import { INKS } from '../../art/terrain/inks.ts';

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

export default (): SpriteSheet => ({
  'block/loose': recolour(BLOCK, { R: 'N', r: 'n' }),
  'block/seated': recolour(BLOCK, { R: 'w', r: 'E', T: 'w', t: 'G', N: 'g', n: 'E', U: 'e', u: 'e' }),
  'socket/bare': recolour(SOCKET, { R: 'G', r: 'g' }),
  ...Object.fromEntries(
    Object.entries(INKS).map(([ink, [R, r]]) => [`socket/${ink}`, recolour(SOCKET, { R, r })]),
  ),
});
