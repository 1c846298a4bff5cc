import { solid, type Variants } from './cell.ts';

/** Fallen stone, heaped high enough to read as in the way. */
export const RUBBLE: Variants = {
  heap: solid(`
    .....SllS.....
    ....SlSSSs....
    ....SSSSssD...
    ...DsSsssDD...
    ..SlSDDDDdSS..
    .SlSSsdKdSlSs.
    .SSSssDKSSSssD
    .sSssDDKsSssDD
    .dDDDdSlSdDDd.
    SlSdKSlSSsdSSs
    SSssdSSSssDSsD
    sssDdsSssDDsDD
    .DDd.DDDDd.Dd.
  `),
  boulder: solid(`
    ....SllSS.....
    ..SlllSSSSs...
    .SllSSSSDSss..
    .SlSSSSDSSssD.
    SlSSSSSDsssssD
    SSSSSSsDDssssD
    SSSSSssssDssDD
    sSSsssssssssDD
    ssssDssssssDDD
    sssDssssDDDDDd
    DssssDDDDDDDdd
    .DDDDDDDDDddd.
  `),
  brokenColumn: solid(`
    ...lS.........
    ...llS..lS....
    ...lSllSSSs...
    ...SSSSsssD...
    ...lSsSsDsD...
    ...lSsSsDsD...
    ...lSsDsDsD...
    ...lSsSDDsD...
    ...lSsSsDsD...
    ...lSsSsDsD...
    .llSSSSSsssSs.
    .SSSSSSSSSSss.
    SsssssssssDDSs
    sDDDDDDDDDDdsD
  `),
  blocks: solid(`
    ...lllllS.....
    ...SSSSSS.....
    ...sssssD.....
    ...ssDssDlllS.
    ...DDDDDdSSSS.
    lllllSKdKsssD.
    SSSSSSdKdDDDd.
    sssssDllllllS.
    ssDssDSSSSSSSs
    sssssDsssDsssD
    DDDDDdssssDssD
    SSsdSsDDDDDDDd
  `),
  statueHead: solid(`
    ....llllSS....
    ..lllSSSDSSs..
    ..lSSSSSSDss..
    .SsssssssssDD.
    .SlSSSSSSSssD.
    .SSddSlSddssD.
    .SSSSSlsSsssD.
    .sSSSSlsSsssD.
    ..SSSsDDsssD..
    ..sSSSSSsssD..
    ..sSSdddssDD..
    SsDsSSsssDDSSs
    sDdDDDDDDDdsDD
  `),
  mossyRocks: solid(`
    ..gGgg........
    .gGggEg.......
    gggESEEs..gg..
    gESSSsssDgGgE.
    ESSSsssDDgEEED
    SSSssssDdSSssD
    sSsssDDdKSssDD
    .DDDgGggdDDDd.
    .SdgggEEgsdSSs
    SlSESSEssEDSsD
    SssDsSsssDDsEE
    .DEEDDDDDEEEg.
  `),
  fallenBeam: solid(`
    ...........tN.
    ..........tNNn
    ...SlS...tNNnU
    ..SlSSs.tNNnU.
    ..SSssDtNNnU..
    .dDsDDtSNnUSs.
    .SSddtNNnUSSsD
    SlSstNNnUdSssD
    SsstNNnUSSdDDd
    .DtNNnUSlSsdSs
    StNNnUdSSssDsD
    sNnnUsdsssDDDD
    .UUUDd.DDDd...
  `),
  crystalRock: solid(`
    ......w.......
    .....wcB......
    ..c..wcB......
    ..cB.ccB..wc..
    ..cBbccBbwcB..
    .SScBcBBbcBb..
    SlSSbBBbbBbSs.
    SSSSssDDdSSssD
    SSssssDdSSsssD
    sssDssDdsssDDD
    sssDDDdSSdDDDd
    .DDDDdSssDddd.
  `),
};
