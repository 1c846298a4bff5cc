import { flat, loose, type Variants } from './cell.ts';

/** Whatever was left on the floor: low, and duller than anything that matters in play. */
export const CLUTTER: Variants = {
  bones: loose(`
    lS........
    SlS.....S.
    ..lS...SlS
    ...lSS....
    ....Ss....
    ..........
    .S....S...
    .SlllSSs..
    .s....s...
  `),
  skull: loose(`
    .lllllS.
    lllllSSS
    lkklSkkS
    lkklSkkS
    SllkkSSs
    ..lSSs..
    ..S.Ss..
  `),
  ribcage: loose(`
    ....l....
    .lllSlSS.
    l...l...s
    .lllSSSs.
    l...S...s
    ..lSSSs..
    ....S....
    ...SsS...
  `),
  pebbles: loose(`
    .SS......
    SssD...s.
    .DD...sDD
    .........
    ....Ss...
    ...SssD.s
    ....DD...
  `),
  crack: flat(`
    ......k....
    .....kD....
    k...kD.....
    Dk.kkD.....
    .Dkk.kk....
    ..kD.DDkk..
    ..kD...DDk.
    .kD......kD
    .D.........
  `),
  puddle: flat(`
    ...aaaaa....
    .aabbbbbaa..
    abbBBbbbbbaa
    abbbbbbBbbba
    .aabbbbbbaa.
    ...aaaaaa..a
  `),
  bloodstain: flat(`
    .m....m...
    ...mmm....
    ..mmrmmm.m
    .mmrmmmm..
    ..mmmmmmm.
    m..mmum...
    ......m..m
  `),
  slime: flat(`
    ...EEE.....
    .EEgggEE...
    EggGggggE..
    EggggggEE..
    .EEgEEEE.E.
    ...E....EgE
    .........E.
  `),
  moss: flat(`
    ..EE......
    .EgEE..E..
    EEEgEEEgE.
    .eEEEgEEe.
    ...eEEEe..
    .E...ee..E
  `),
  grass: flat(`
    ...g.......
    .g.g.E.....
    .E.gE......
    ..EEE...g..
    ..eee.g.g.E
    .......EgE.
    .......eee.
  `),
  straw: flat(`
    .....t.....
    .N..t...Nt.
    ..NtN.NN...
    tt.NttN..n.
    ..NnNNttN..
    .N.t.n...N.
    ...N..N....
  `),
  cobweb: flat(`
    SsssssssssD
    ss..s...s..
    s.s.s...s..
    s..Ss..s...
    sssss..s...
    s....ss....
    s....sD....
    s..ss..D...
    sss........
    s..........
    D..........
  `),
  toadstools: loose(`
    .rRRr.....
    rTRrTm....
    mrrrmm....
    ..Tt..rRr.
    ..Tt.rTrmm
    ..tN...t..
    .......N..
  `),
  paleMushrooms: loose(`
    ....cB....
    ...cBBb...
    cB..S.....
    BBb.S..cB.
    .S..s.BBbb
    .s..s..s..
  `),
  leaves: flat(`
    ..on......
    .oonU...N.
    ..nU...NnU
    ........U.
    m...on....
    rm.ooon...
    .U..nU..n.
  `),
  roots: flat(`
    U..........
    nU....n....
    .nU..nU....
    ..nnnU...n.
    ..UUnnU.nU.
    .nU..UnnU..
    .U.....UnU.
    .........U.
  `),
  brokenPot: loose(`
    .NNn......
    ..Nn.n....
    NNnuuuU...
    NnnnuUU...
    nnnnnUU.Nn
    .nUUUU..nU
  `),
  emptyBottle: loose(`
    ...EgggggE
    NggggGGggE
    nEEEgggggE
    ...EEEEEEe
  `),
  planks: loose(`
    .......Nn.
    .....NNnU.
    ...NNnUU..
    .NNnUU....
    nnUnnnnnn.
    .U.UUsUUUU
  `),
  bricks: loose(`
    ..oonn...
    ..nnUU...
    .........
    oonn.onnn
    nnUU.nUUU
  `),
  rope: loose(`
    ..NNNN....
    .NnUUnN...
    NnUNNUnn..
    NnUUUUnn..
    .NNnnnn...
    ..UUUnNN..
    ........Nn
  `),
  chain: flat(`
    sSs........
    S.sSS......
    sSD..sSs...
    ...DsS.s...
    .....sSDS..
    ........SsS
    ........s.s
    ........DsD
  `),
  shackles: loose(`
    .Ss....Ss.
    S..s..S..s
    s..DssD..D
    .sD....sD.
  `),
  bucket: loose(`
    .sssss.
    s.....D
    NuuuuuU
    NNNnnUU
    SSsssDD
    .NnnnU.
    .ssDDD.
  `),
  broom: loose(`
    ...n...
    ...n...
    ...n...
    ...n...
    ..mrm..
    .NtNNn.
    .tNtnN.
    tNtnNnN
    N.N.n.n
  `),
  shovel: loose(`
    nnn.......
    .n........
    ..n.......
    ...n......
    ....nSS...
    ....SSSs..
    ....SSssD.
    .....ssDD.
  `),
  pickaxe: loose(`
    ..SSSs...
    .S..nssD.
    ....n..sD
    ...n....D
    ..n......
    .n.......
    n........
  `),
  brokenSword: loose(`
    ......S..
    .....lS..
    ....lS...
    .n.lS....
    ..nS...Ss
    .U.n..Ss.
    U........
  `),
  dentedShield: loose(`
    SSSSSss
    SbbtbbD
    SbbtbaD
    SttttND
    .sbtKD.
    ..sND..
    ...D...
  `),
  helmet: loose(`
    ..SlSs..
    .SlSSss.
    .SSSssD.
    .kkSkkD.
    .SkskDD.
    .ss.sDD.
  `),
  arrows: flat(`
    .S.......ss.
    SSnnnnnnss..
    .s.......ss.
    ............
    ..mm.......S
    ...mmnnnnnSS
    ..mm.......s
  `),
  boot: loose(`
    NNnU...
    .nnU...
    .nnU...
    .nnUU..
    .nnnNnU
    .uuuuuu
  `),
  tornShirt: loose(`
    .ss..ss...
    sSSssSSs..
    sDSSSSDs..
    D.sSSs.D..
    ..sSsD....
    ..s.sD....
  `),
  papers: loose(`
    tttt.......
    tnnt..NtttN
    tttt..tnnt.
    tnNt.NtttN.
    NNNN.tnnt..
    .....NNNN..
  `),
  bedroll: loose(`
    .SSSEEEEEEE.
    SllSEgEEUUEE
    SllSEgEEUnEE
    SSSsEgEEEEEE
    UUUUeEeeeeee
  `),
  rug: flat(`
    ...mmmmmmmm...
    n.mnnnnnnnnm.n
    .mnmmmmmmmmnm.
    nmnmUmUUmUmnmn
    .mnmmmmmmmmnm.
    n.mnnnnnnnnm.n
    ...mmmmmmmm...
  `),
  ashes: loose(`
    ...ssD...
    .UsDDsDU.
    sDnUDUnDD
    DDdUUddDd
    .ddddddd.
  `),
  wheel: loose(`
    ..NNnn..
    .N.n..n.
    N..n...n
    NnnSs...
    N..sDnnU
    n...n..U
    .n..n.U.
    ..nnUU..
  `),
  fishBones: loose(`
    .ll.S.S..S
    lkl.S.S.S.
    lllSSSSSs.
    .SS.s.s.s.
    ....s.s..s
  `),
  footprints: flat(`
    ......s.s.
    .......s.s
    ......DsD.
    ......DDD.
    s.s.......
    .s.s......
    DsD.......
    DDD.......
  `),
  clawMarks: flat(`
    ...k..k..k
    ..kD.kD.kD
    ..kD.kD.kD
    .kD.kD.kD.
    .kD.kD.kD.
    kD.kD.kD..
    D..D..D...
  `),
  snowdrift: flat(`
    ....lllS....
    ..llllSSS...
    .lllSSSSSlS.
    SlSSSSssSSSs
    .ssssss.sss.
  `),
  eggshells: loose(`
    .T.T......
    TTTTt.....
    TTTtt..T.t
    .ttN..TTtt
    .......tN.
    ...T......
  `),
  horseshoe: loose(`
    .SSSs.
    SsDDsD
    S....s
    s....D
    S....s
    ss..DD
  `),
};
