import { loose, type Variants } from './cell.ts';

/** Hatches lie shut and flush, in dull colours, to be mistaken for neither a plate nor the exit. */
export const TRAPDOORS: Variants = {
  planks: loose(
    `
      uuuuuuuuuuuu
      unnUnnUnnUnU
      sssDnnUnnUnU
      unnUnnUnnUnU
      unnUnnUnSSnU
      unnUnnUSuuSU
      unnUnnUnssnU
      unnUnnUnnUnU
      sssDnnUnnUnU
      uUUuUUuUUuUU
    `,
  ),
  doubleLeaf: loose(
    `
      uuuuuuuuuuuu
      unnnnnunnnnU
      ssDUUUuUUDss
      unnnnnunnnnU
      uUUUSUuSUUUU
      unnnsnusnnnU
      uUUUUUuUUUUU
      ssDnnnunnDss
      unnnnnunnnnU
      uUUUUUuUUUUU
    `,
  ),
  roundCover: loose(
    `
      ...UUUUUU...
      .UUnnUnnUUU.
      .UnnnUnnUnU.
      UnUnnUnnUnnU
      DssssSSssssD
      UnUnSuuSUnnU
      UnUnnssnUnnU
      .UUnnUnnUnU.
      .UUnnUnnUUU.
      ...uuuuuu...
    `,
  ),
  drain: loose(`
    ..DDDDDD..
    .DskDkDkD.
    DkskskskDd
    DkskskskDd
    DsssssssDd
    DkskskskDd
    .DDkDkDkE.
    ..dddEEd..
  `),
  boardedUp: loose(
    `
      uuuuuuuuuuuu
      uNNUuUUuUUnU
      unSNNUUuNNsU
      uUunNNNNnnUU
      uUuUUnNNUUuU
      uUuNNnnnNNuU
      uNsnnUUunnSN
      unuUuUUuUUnn
      uUuUuUUuUUuU
    `,
  ),
  overgrown: loose(
    `
      uuEEuuuuuuuu
      uEgEEnUnnUnU
      EEEUnnUnnUnU
      ssEDnkUnnUnU
      unnUkkUnssnU
      unnUkKkDuuDU
      unnUnkUnDDEU
      sssDnnUnnEgE
      unnUnnUEEgEE
      uUUuUEEEUEEU
    `,
  ),
};
