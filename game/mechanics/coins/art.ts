import { ink, stack } from '../../art/compose.ts';
import type { SpriteSheet } from '../../art/sprite.ts';

const FACE = ink('..yyyy.. .ywwyyO. ywyOOyyO ywyOyyyO yyyOyyyO yyyOOyOo .OyyyOo. ..OOoo..');
const TURNED = ink('.yyyy. ywwyyO ywOOyO ywOyyO yyOyyO yyOOyo OyyyOo .OOoo.');
const EDGE = ink('wy wO wO yO yO yO yo Oo');

/** It shows its face, and now and then spins. */
const SPIN = [FACE, FACE, FACE, FACE, FACE, TURNED, EDGE, TURNED];

export default (): SpriteSheet =>
  Object.fromEntries(
    SPIN.map((coin, frame) => [
      frame === 0 ? 'coin' : `coin/${frame}`,
      stack(16, 16, [[coin, (16 - coin[0].length) / 2, 3]]),
    ]),
  );
