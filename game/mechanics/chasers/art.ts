import { ink, type SpriteSheet } from '../../art/sprite.ts';
import { smallFigure, walkSprites } from '../../art/units/figure.ts';

/** A horned red imp that is mostly mouth. */
const CHASER = smallFigure({
  down: ink(`
    T............T
    Tt..........tT
    .Tt.RRRRRR.tT.
    .ttRROORRRRtt.
    ..RRRRRRRRRr..
    .RRkkRRRRkkrr.
    .RRyykRRkyyrr.
    .RRRyyRRyyRrr.
    rRRRRRRRRRRrrm
    rRkwkwkkwkwkrm
    wrkkkkkkkkkkmw
    .rrkwmiimwkrm.
    ..mrrrrrrrmm..
  `),
  up: ink(`
    T............T
    Tt..........tT
    .Tt.RRRRRR.tT.
    .ttRRORRRRRtt.
    ..RRRRmmRRRr..
    .RRRRRRRRRRrr.
    .RRRRRmmRRRrr.
    .RRRRRRRRRrrr.
    rRRRRRmmRRrrrm
    rrRRRRRRRrOOrm
    wrrrrrmmrmOrmw
    .rrrrrrmmmrrm.
    ..mrrrrrrrmm..
  `),
  right: ink(`
    ....T....t....
    ....Tt...tt...
    .....TtRRRt...
    ...RRttORRRR..
    ..mRRRRRRRRRR.
    ..RRRRRRkkRRR.
    .mRRRRRRyykkR.
    ..RRRRRRRyyRRR
    OmRRRRRRRRRRRR
    O.rRRRRkkwkwkw
    r.rrrRrkkkk...
    .rrrwrrrmiwkw.
    ...mmrrrrrrrm.
  `),
  foot: ink(`
    .mm
    .rr
    wrr
  `),
});

export default (): SpriteSheet => walkSprites('chaser', CHASER);
