import { loose, type Variants } from './cell.ts';

/** Bottles, books and other small things, each well short of filling its cell. */
export const DECORATIONS: Variants = {
  bookStack: loose(`
    .rrrrrr.
    .mTTTtm.
    bbbbbbr.
    aTTTta..
    .EgggggE
    .ETTTttE
  `),
  redPotion: loose(`
    ..N..
    ..l..
    .SlS.
    RiRRr
    RRRrr
    .rrm.
  `),
  bluePotion: loose(`
    .N.
    .l.
    SlS
    cBb
    cBb
    BBb
    Bba
  `),
  greenFlask: loose(`
    ..lSS..
    ...S...
    ...S...
    ..SGS..
    .GGggE.
    GggggEE
  `),
  wineBottle: loose(`
    .r.....
    .g.....
    .g.....
    gGE....
    gEE.SlS
    TTt.rrm
    gEE..S.
    EEe.SSs
  `),
  openBook: loose(`
    .TTT.TTt.
    TTTTtTTTt
    TnnTtTnnt
    TTTTtTTTt
    TnnTtTnTt
    rrrrmrrrr
  `),
  closedBook: loose(`
    vppppp
    vpttNp
    vptpNp
    vpNNNp
    vppppp
    vTTTtt
  `),
  scroll: loose(`
    TTTTTTt.
    NttttNN.
    .TnnnTt.
    .TTTTTt.
    .TnnTTt.
    .tTTTTTt
    ..NNNNNn
  `),
  inkAndQuill: loose(`
    .....wl
    ....wwl
    ...wlS.
    ...l...
    .SsS...
    bBbba..
    bbbaa..
  `),
  goblet: loose(`
    lSSSs
    lrrmD
    .SsD.
    ..s..
    ..s..
    .SsD.
  `),
  tankard: loose(`
    .wwT...
    wTTTt..
    NNnnUnn
    SSssD.n
    NNnnUnn
    SSssD..
  `),
  jug: loose(`
    OOoon..
    .Oonnoo
    .Oon..n
    OtOoonn
    OOoonn.
    oOonnU.
    .onnU..
  `),
  teapot: loose(`
    ....l....
    ...lSS...
    l.lwllS.S
    SllBlBSSs
    .SlllSSs.
    ..SSSss..
  `),
  bowlOfSoup: loose(`
    .......S
    .llllSS.
    lOOgOSoS
    llOOooSS
    .lllSSs.
    ..SSss..
  `),
  fish: loose(`
    ..BBb....B
    .BcccBb.Bb
    BkcccBBBb.
    .llllSb.bb
    ..SSS....b
  `),
  bread: loose(`
    ..tttN..
    .tTNtTNn
    tNtNNtNn
    NNNNNnnU
    .nnnnUU.
  `),
  cheese: loose(`
    .....yy.
    ...yyTyy
    .yyTyyyy
    OOOOoOOo
    OoOOOOoo
    OOOoOOOo
  `),
  apples: loose(`
    ..gn......
    .RRRr..n..
    RiRRrmGGg.
    RRRrrmGggE
    .rrmm.ggE.
  `),
  roast: loose(`
    ...ooon.
    ..oOOonn
    ..oOoonn
    ..onnnU.
    .TtnUU..
    TT......
    .t......
  `),
  hourglass: loose(`
    NNNNn
    S...s
    .StS.
    ..t..
    .StS.
    StttS
    NNNnU
  `),
  crystalBall: loose(`
    ..PPp..
    .PwiPp.
    .PiPpp.
    .PPppv.
    ..ppv..
    .NtNnU.
  `),
  globe: loose(`
    ..BBg.N.
    .BggBb.N
    .BBgbb.N
    .gBBbE.n
    ..bbann.
    ....n...
    ..NNnU..
  `),
  pottedFern: loose(`
    .g.G.g.
    g.gGg.g
    .EgggE.
    ..EgE..
    .Ooonn.
    ..onU..
    ..onU..
  `),
  vaseOfRoses: loose(`
    .R..i.
    RrR.iP
    .rgRg.
    ..gE..
    ..lS..
    .lBBs.
    .lSSs.
    ..Ss..
  `),
  cactus: loose(`
    ...G...
    .G.gE..
    .g.gE.g
    .gggE.E
    ...gEEE
    ...gE..
    ..Ooon.
    ..onnU.
  `),
  mortar: loose(`
    ......t.
    .....tN.
    .SSStNs.
    SEgGgEsD
    .SSssDD.
    ..sDDD..
  `),
  scales: loose(`
    ....t....
    .ttNNNNn.
    .N..N..n.
    .N..N..n.
    tNn.N.tNn
    ....N....
    ...tNn...
  `),
  bell: loose(`
    ..n..
    ..U..
    .tNN.
    .tNn.
    .tNn.
    tNNnn
    ..U..
  `),
  lute: loose(`
    .......Nn
    ......nU.
    .....nU..
    .ttNnU...
    tNNuNn...
    tNuNNn...
    NNNNnU...
    .nnnU....
  `),
  dice: loose(`
    wwwl.....
    kwwl.....
    wwkl.RRRr
    lllS.RwRr
    .....RRRr
    .....rrrm
  `),
  cards: loose(`
    wwwwl...
    wRwwlbbb
    wwwwlbBb
    wwRRlBbb
    wwRRlbBb
    llllSBbb
    ....bbba
  `),
  chessKnight: loose(`
    ..l.l.
    .lwwlS
    lwkwlS
    llSllS
    ..lwlS
    .lwlSS
    SSSSss
  `),
  handMirror: loose(`
    .NtNn.
    NcwcBn
    NwcBBn
    NcBBbn
    .NnnU.
    ..Nn..
    ..nU..
  `),
  spyglass: loose(`
    .......tNc
    ....NNNNnB
    .nnUnnnnU.
    tUUU......
  `),
  portrait: loose(`
    tNNNNNNn
    NbbUUbbn
    NbUTTUbn
    NbUTtUbn
    NbbttbbU
    NbrrrmbU
    NrrrrrmU
    NnnnnnUU
  `),
  eyeInAJar: loose(`
    .NNnn.
    SllSSs
    EGwwgE
    EwBkwE
    EgwlgE
    EgrgEE
    .SSss.
  `),
  letter: loose(`
    TTTTTTTt
    TNTTTTNt
    TTNrrNTt
    TTTrmTTt
    ttttttNN
  `),
  snuffedCandle: loose(`
    ...s....
    ..s.....
    ..D.....
    ..Tt....
    ..Tt....
    ..Tt.Nn.
    NtTtNN.n
    .nnnnUU.
  `),
  stoneOwl: loose(`
    S....s
    SSSSss
    lkSlks
    SStNss
    sSlSsD
    sSSssD
    .s..D.
  `),
  herbBundle: loose(`
    .P.p.P.
    .pPgPp.
    P.gEg.p
    .gEgEE.
    ..tNn..
    ..EgE..
    .E.E.E.
  `),
};
