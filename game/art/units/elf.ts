import { ink } from '../compose.ts';
import { smallFigure } from './figure.ts';

/** Long ears, golden hair, a feathered cap and a bow. */
export const ELF = smallFigure({
  down: ink(`
    .........R....
    .....GGgRr....
    ....GGgggg....
    ...GgggggEE...
    T..yyyyyyOO..T
    TTyyTyTTTyOOTt
    .TyTTkTTkTOOt.
    ..yTTkTTkTtO..
    ..y.TTTTTt.ON.
    ...gGgyggEE..N
    ..gGggggnEEE.N
    ..TggggnggETTn
    ...UUUyyUUU..n
    ...ggggggEE.n.
  `),
  up: ink(`
    ....R.........
    ....rRGgg.....
    ....GGgggg....
    ...GgggggEE...
    T..gggggEEE..T
    TTyyyygEyyOOTt
    .TyyyyyEyyOOt.
    ..yyyyyyyOww..
    .N.yOyyyOONn..
    N..gGyyOgNnE..
    N.gGggggNnEEE.
    nTTggggNngEET.
    n..UUUUnUUUU..
    .n.ggggggEE...
  `),
  right: ink(`
    ...R..........
    ...rRGGg......
    ..GGGggggg....
    .Gg.gggggEE...
    ..T.yyyyyyyO..
    ..TTyyyTTyT...
    ..yTTyTTkTT...
    ..yyTyTTkTTN..
    .wyyO.TTTt.lN.
    .NnOgGggg..l.N
    .NnggGGggggTTN
    ..nggggEE..l.n
    ...UUUUyU..ln.
    ...gggggEE.n..
  `),
  foot: ink(`
    EEE
    NNn
    Nnn
  `),
});
