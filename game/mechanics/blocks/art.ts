import type { Colour } from '../../art/palette.ts';
import { draw, recolour, type Sprite, type SpriteSheet } from '../../art/sprite.ts';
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

/** A block takes on the colour of its socket, which it hides. */
function seated(light: Colour, dark: Colour): Sprite {
  return recolour(BLOCK, { R: 'w', r: 'K', T: 'w', t: light, N: dark, n: dark, U: 'K', u: 'K' });
}

export default (): SpriteSheet => ({
  'block/loose': recolour(BLOCK, { R: 'N', r: 'n' }),
  'block/seated/bare': seated('G', 'g'),
  'socket/bare': recolour(SOCKET, { R: 'G', r: 'g' }),
  ...Object.fromEntries(
    Object.entries(INKS).flatMap(([ink, [R, r]]) => [
      [`socket/${ink}`, recolour(SOCKET, { R, r })],
      [`block/seated/${ink}`, seated(R, r)],
    ]),
  ),
});
