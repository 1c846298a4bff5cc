import { ink } from '../compose.ts';
import { smallFigure } from './figure.ts';

/** Long ears, copper hair, a feathered cap and a bow. */
export const ELF = smallFigure({
  down: ink(`
    .........w....
    .....GGgwl....
    ....GGgggg....
    ...GgggggEE...
    T..oooooonn..T
    TTooToTTTonnTt
    .ToTTkTTkTnnt.
    ..oTTkTTkTtn..
    ..o.TTTTTt.nN.
    ...gGgoggEE..N
    ..gGggggnEEE.N
    ..TggggnggETTn
    ...UUUooUUU..n
    ...ggggggEE.n.
  `),
  up: ink(`
    ....w.........
    ....lwGgg.....
    ....GGgggg....
    ...GgggggEE...
    T..gggggEEE..T
    TToooogEoonnTt
    .ToooooEoonnt.
    ..ooooooonww..
    .N.onooonnNn..
    N..gGoongNnE..
    N.gGggggNnEEE.
    nTTggggNngEET.
    n..UUUUnUUUU..
    .n.ggggggEE...
  `),
  right: ink(`
    ...w..........
    ...lwGGg......
    ..GGGggggg....
    .Gg.gggggEE...
    ..T.ooooooon..
    ..TToooTToT...
    ..oTToTTkTT...
    ..ooToTTkTTN..
    .woon.TTTt.lN.
    .NnngGggg..l.N
    .NnggGGggggTTN
    ..nggggEE..l.n
    ...UUUUoU..ln.
    ...gggggEE.n..
  `),
  foot: ink(`
    EEE
    NNn
    Nnn
  `),
});
