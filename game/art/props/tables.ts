import { solid, type Variants } from './cell.ts';

/** A bright top over a dark apron and legs. */
export const TABLES: Variants = {
  plain: solid(`
    tttttttttttttN
    tNNNNNNNNNnNNN
    nnnnnnnnnnnnnn
    tNNNnNNNNNNNNN
    tNNNNNNNNNNNNN
    nnnnnnnnnnnnnn
    tNNNNNNNNnNNNN
    NNNNNNNNNNNNNn
    UUUUUUUUUUUUUU
    nUuuuuuuuuuunU
    nUkkkkkkkkkknU
    nU..........nU
  `),
  round: solid(`
    ....tttttt....
    ..ttNNNNNNtN..
    .tNNNNNNNNNNN.
    tNNNnnnnnnNNNn
    tNNnNNNNNNnNNn
    NNNNnnnnnnNNNn
    nNNNNNNNNNNNnU
    .UnNNNNNNNnUU.
    ..UUUUUUUUUU..
    ....uunUuu....
    .....nnUU.....
    ...nnUUUUUU...
  `),
  feast: solid(`
    ..........lw..
    ttttrRRRrtSlSN
    tNNNrRRRrNSlNN
    tNlwwwwlrNssNN
    tlwOOoowlNNNNN
    tlOyOoonTwNttN
    tNloonnlrNtTtn
    tNNllllRrNnnnN
    NNNNrRRRrNNNNn
    UUUUrrrrmUUUUU
    nUuumrrrmuuunU
    nUkkytytykkknU
    nU..........nU
  `),
  desk: solid(`
    ...........w..
    ttttttttttwltN
    tNTTTtTTTNlNNN
    tNTnTtTnTNaaNN
    tNTTTtTTTNabNN
    tNTnTtTnTNNNNN
    NNrrrrrrrNNNNn
    UUUUUUUUUUUUUU
    nNNNnuuuunNNNU
    nNynnkkkknNynU
    UUUUUkkkkUUUUU
    nNynn....nNynU
    UUUUU....UUUUU
  `),
  alchemy: solid(`
    ..l.......N...
    ..l...lll.l...
    .lGl..l.llPl..
    lGGGl.c.tlPltN
    lGgglNcNNlplNN
    tlggNcBcNNnnNN
    tNnnNBBbNNNNNN
    tNNNNnnnNTTtNN
    NNNNNNNNNNNNNn
    UUUUUUUUUUUUUU
    nUuuuuuuuuuunU
    nUnnnnnnnnnnnU
    nU..........nU
  `),
  workbench: solid(`
    SlSttttttttttN
    sSsNNNNNNNlSNN
    NDNNNNUUUUSsNN
    NSNNNNNNNNsDNN
    tNNlllllSUUNNN
    tNNSsSsSsUNUNN
    NNNNNNNNNUUUNn
    nnnnnnnnnnnnnn
    UUUUUUUUUUUUUU
    nnUuuuuuuuunnU
    nnUtttNNNtknnU
    nnUUUUUUUUUnnU
    nnU........nnU
  `),
  warMap: solid(`
    tttttttttttttN
    tTTTTTTTTtBBtN
    tTggTTTrTBBBTN
    tTgETTrTTTBBTN
    tTTTTrTTsTTBTN
    tBTTrTTssDTTTN
    tBBTTTTTTTrrtN
    NtBBtttttttttn
    UUUUUUUUUUUUUU
    .nUuuuuuuuunU.
    ..nUkkkkkknU..
    .nnUU....nnUU.
  `),
  altar: solid(`
    llllpPPppllllS
    lSSSpPpppSSSSS
    lSSSptttpSSDSS
    lSSSpNNnpSSSDS
    lSSSpppppSSSSS
    SSSSpppppSSSSs
    ssssvpppvssssD
    .DDDvpypvDDDd.
    .sSsvyyyvssDD.
    .sSsvpypvssDD.
    .sSssvvvsssDD.
    SSSSSSSSSSSSss
    sssssssssssDDD
  `),
};
