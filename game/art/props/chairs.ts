import { loose, type Variants } from './cell.ts';

/** Seats can be walked over, so they are slight and show the floor between their legs. */
export const CHAIRS: Variants = {
  chair: loose(`
    t.....N
    NnnnnnN
    N.....n
    NnnnnnN
    N.....n
    ttttttN
    tNNNNNN
    nnnnnnU
    n.....U
    n.....U
  `),
  chairFromBehind: loose(`
    .ttttN.
    N..N..n
    N..n..n
    N..n..n
    N..n..n
    NNNNNNn
    nUUUUUU
    n.....U
    n.....U
  `),
  chairFacingRight: loose(`
    Nn....
    Nn....
    Nn....
    Nn....
    NnNNNN
    NnNNNN
    nUUUUU
    n....U
    n....U
  `),
  chairFacingLeft: loose(`
    ....Nn
    ....Nn
    ....Nn
    ....Nn
    NNNNNn
    NNNNNn
    nUUUUU
    n....U
    n....U
  `),
  stool: loose(`
    .NNNN.
    NNtNNn
    nNNNnU
    .UUUU.
    n.U..U
    n....U
  `),
  bench: loose(`
    NNNNNNNNNNNn
    nnnnNnnnnnnn
    NNNNNNNnNNNn
    UUUUUUUUUUUU
    .n........U.
    .n........U.
  `),
  pew: loose(`
    N..........n
    NNNNNNNNNNNn
    N..n..n..n.n
    NuuUuuUuuUun
    trrrrrrrrrrN
    NmmmmmmmmmmU
    n..........U
    n..........U
  `),
  armchair: loose(`
    ..rrrr..
    .rrrrrm.
    .rmrrmm.
    .rrrrrm.
    NmmmmmmN
    NrRRrrrn
    nrrrrrmn
    nmmmmmmU
    n......U
  `),
  throne: loose(`
    t..tt..N
    NttNNtNn
    .NppppN.
    .NpPpvn.
    .Npppvn.
    .Npppvn.
    tNvvvvNt
    NpPPpppn
    NNNNNNnn
    N......n
  `),
  toppledChair: loose(`
    ......tNnnn
    ......tN...
    ......tN...
    ......tN...
    ......tN...
    NNNNNNNNnnn
    nUnUnUnU...
  `),
  rockingChair: loose(`
    Nn........
    .Nn.......
    .Nn.......
    .NnNNNN...
    ..Nn..n...
    ..NEggEE..
    ..nUUUUU..
    N..n..U..n
    .NNnnnnnn.
  `),
  cushion: loose(`
    t......t
    .bBBBbb.
    bBBbbbba
    bBbaabba
    bbbbbbaa
    .aaaaaa.
    N......N
  `),
  stump: loose(`
    .NNNNNN.
    NttnnttN
    NtntNntn
    nNttttnU
    nnUnnUUU
    nnUnUnUU
    Un.UU.UU
  `),
  stoneSeat: loose(`
    .SSSSSSSSs
    SSSsSSSSss
    ssDsssssDD
    .sD....sD.
    .sD....sD.
  `),
};
