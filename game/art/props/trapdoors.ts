import { flat, type Variants } from './cell.ts';

/** Hatches lie shut and flush, in dull colours, to be mistaken for neither a plate nor the exit. */
export const TRAPDOORS: Variants = {
  planks: flat(`
    KKKKKKKKKKKK
    KUUuUUuUUuUu
    DDDDUUuUUuUu
    KUUuUUuUUuUu
    KUUuUUuUssUu
    KUUuUUusKKsu
    KUUuUUuUDDUu
    KUUuUUuUUuUu
    DDDDUUuUUuUu
    KuuKuuKuuKuu
  `),
  doubleLeaf: flat(`
    KKKKKKKKKKKK
    KUUUUUKUUUUu
    DDDuuuKuuDDD
    KUUUUUKUUUUu
    KuuusuKsuuuu
    KUUUDUKDUUUu
    KuuuuuKuuuuu
    DDDUUUKUUDDD
    KUUUUUKUUUUu
    KuuuuuKuuuuu
  `),
  roundCover: flat(`
    ...uuuuuu...
    .uuUUuUUuuu.
    .uUUUuUUuUu.
    uUuUUuUUuUUu
    DDDDDssDDDDD
    uUuUsKKsuUUu
    uUuUUDDUuUUu
    .uuUUuUUuUu.
    .uuUUuUUuuu.
    ...KKKKKK...
  `),
  drain: flat(`
    ..DDDDDD..
    .DskDkDkD.
    DkskskskDd
    DkskskskDd
    DsssssssDd
    DkskskskDd
    .DDkDkDkE.
    ..dddEEd..
  `),
  boardedUp: flat(`
    KKKKKKKKKKKK
    KnnuKuuKuuUu
    KUsnnuuKnnDu
    KuKUnnnnUUuu
    KuKuuUnnuuKu
    KuKnnUUUnnKu
    KnDUUuuKUUsn
    KUKuKuuKuuUU
    KuKuKuuKuuKu
  `),
  overgrown: flat(`
    KKEEKKKKKKKK
    KEgEEUuUUuUu
    EEEuUUuUUuUu
    DDEDUkuUUuUu
    KUUukkuUDDUu
    KUUukKkDKKDu
    KUUuUkuUDDEu
    DDDDUUuUUEgE
    KUUuUUuEEgEE
    KuuKuEEEuEEu
  `),
};
