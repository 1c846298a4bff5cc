import { cell, centred, ink, type SpriteSheet } from '../../art/sprite.ts';

const FACE = ink('..yyyy.. .ywwyyO. ywyOOyyO ywyOyyyO yyyOyyyO yyyOOyOo .OyyyOo. ..OOoo..');
const TURNED = ink('.yyyy. ywwyyO ywOOyO ywOyyO yyOyyO yyOOyo OyyyOo .OOoo.');
const EDGE = ink('wy wO wO yO yO yO yo Oo');

/** It shows its face, and now and then spins. */
const SPIN = [FACE, FACE, FACE, FACE, FACE, TURNED, EDGE, TURNED];

export default (): SpriteSheet =>
  Object.fromEntries(SPIN.map((coin, frame) => [frame ? `coin/${frame}` : 'coin', cell(centred(coin, 3))]));
