import { loose, type Variants } from './cell.ts';

/** Seats can be walked over, so they are slight and show the floor between their legs. */
export const CHAIRS: Variants = {
  chair: loose(`
    NNNNNn
    n.n..U
    nNNNNU
    n.n..U
    NNNNNn
    NNNNNn
    nUUUUU
    n....U
    n....U
  `),
  chairFromBehind: loose(`
    NNNNNn
    nnnnnU
    nUnnUU
    nUnnUU
    nUnnUU
    NNNNNn
    nUUUUU
    n....U
    n....U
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
    NNNNNNNNNNNn
    n.n.n..n.n.U
    nnnnnnnnnnnU
    NNNNNNNNNNNn
    NNNNnNNNNNNn
    UUUUUUUUUUUU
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
    .....Nnnnn
    .....Nn...
    .....Nn...
    NNNNNNnnnn
    n.n.nnU...
    nnnnnnUUU.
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
