import { solid, type Variants } from './cell.ts';

/** Shut, since they hold nothing. */
export const CHESTS: Variants = {
  wooden: solid(`
    .tlSttttttlSN.
    tNSsNNNNNNSsNn
    NNSsNNNNNNSsNn
    nnSsnnnnnnSsnU
    NnSsNnnnnnSsnU
    ssssssllsssssD
    uuDDuuSkuuDDuu
    NNSsNNSsNNSsnU
    nnSsnnnnnnSsnU
    NnsDnnnnnnsDUU
    UUsDUUUUUUsDUU
  `),
  royal: solid(`
    ...yyyyyyyO...
    .yyRRRRRRRROO.
    yORRRRyORRRrOo
    yrrrrrOorrrrmo
    yrrrrrrrrrrrmo
    OmmmmmmmmmmmmO
    yOOOOycBOOOOOo
    ouuuuOBbouuuun
    OrrrrrOorrrrmo
    OrmrrrrrrrmrmO
    OOmmmmmmmmmmOo
    oooooooooooonn
    on..........on
  `),
};
