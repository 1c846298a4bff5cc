import { solid, type Variants } from './cell.ts';

/** Doors are scenery: all shut, and none barred like a gate or lit like the exit. */
export const DOORS: Variants = {
  arched: solid(`
    ...SllSSlSS...
    .SlSsDssDsSSs.
    .SsuuuuuuuusD.
    SluNNnNNnNNuSs
    SsuNNnNNnNnusD
    sDDDDDDNnNnuDD
    SlsSsSssnNnuSs
    SsuNNnNNnNnusD
    sDuNNnNNnttuDD
    SluNnnNnntUuSs
    SsDDDDDnnNnusD
    sDsSsSssUnnuDD
    SlunnUnnUnnuSs
    SsuUUuUUuUUusD
  `),
  iron: solid(`
    SllSlllSlllSSs
    sssDsssDsssDsD
    SsKKKKKKKKKKsD
    SsKSsssssssDsD
    sDKslsssslsDDD
    SsKssKKKKssDsD
    SsKsssssssDDsD
    sDKDDDDDDDDdDD
    SsKSsssssslDsD
    SsKslsssssKDsD
    sDKsssssssDDDD
    SsKslssnslDDsD
    SsKssnUsDDDDsD
    sDKDDUUDDDddDD
  `),
  double: solid(`
    tttttttttttttN
    NnnnnnnnnnnnnU
    NuuuuuuuuuuuuU
    NurrrrrurrrrmU
    NurmmmrurmmmmU
    NurmrRrurmrRmU
    NurmrRrurmrRmU
    NurrrrtutrrrmU
    NurrrrtutrrrmU
    NurmmmrurmmmmU
    NurmrRrurmrRmU
    NurmrRrurmrRmU
    NurrrrrurrrrmU
    nummmmmummmmmU
  `),
  boarded: solid(`
    .NNNNNNNNNNNn.
    .nuuuuuuuuuuU.
    .nUUuUUuUUuUU.
    tttNuUUuUUuUU.
    NsNttttNUUuUU.
    .nUnNNNttttNt.
    .nUUuUUnNNNsNn
    .nUUuUUuUUuUU.
    .nUUuUUuUttttN
    .nUUutttNNNsNn
    ttttNNNnnUuUU.
    NsNNnUUuUUuUU.
    .nUUuUUuUUuUU.
    .nuuuuuuuuuuU.
  `),
};
