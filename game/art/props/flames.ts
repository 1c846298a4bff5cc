// Torches and the fire. The colour that each casts is in glow.ts.
import { cell, centred, draw, ink, recolour, type Sprite } from '../sprite.ts';
import type { Variants } from './cell.ts';

type Flame = readonly Sprite[];

const CANDLE: Flame = [
  draw(`
    .O.
    .y.
    OwO
  `),
  draw(`
    O..
    Oy.
    .wO
  `),
  draw(`
    ...
    .O.
    OwO
  `),
  draw(`
    ..O
    .yO
    Ow.
  `),
];

const TORCH: Flame = [
  draw(`
    ..R...
    ..OR..
    .ROOR.
    .OyyOR
    ROywyO
    .OwwO.
  `),
  draw(`
    ....R.
    .R.O..
    ..OOR.
    .ROyO.
    ROwyOR
    .OwwO.
  `),
  draw(`
    ......
    ...R..
    .ROOR.
    ROyyO.
    OywyOR
    .OwwO.
  `),
  draw(`
    .R....
    ..O.R.
    .ROO..
    .OyOR.
    ROywOR
    .OwwO.
  `),
];

const BLAZE: Flame = [
  draw(`
    ....R.....
    ....RR..R.
    .R.ROR....
    ..ROOOR.R.
    .RROyORRR.
    .ROyyyOOR.
    ROOywyyOOR
    ROywwwwyOR
    .OywwwwyO.
  `),
  draw(`
    .R....R...
    .....RR...
    ....ROR...
    .R.ROOOR..
    .RROOyOR.R
    RROOyyyORR
    ROyyywyOOR
    ROywwwyyOR
    .OywwwwyO.
  `),
  draw(`
    .......O..
    ..R.......
    ..RR..R...
    ..ROR.RR..
    .ROOOROR..
    .ROyOOyOR.
    ROOyyyyyOR
    ROyywwwyOR
    .OywwwwyO.
  `),
  draw(`
    ...O......
    .....R....
    ....RR..R.
    ...ROOR...
    R.ROyOOR..
    RROOyyORR.
    ROyywyyORR
    ROywwwyyOR
    .OywwwwyO.
  `),
];

const blue = (flame: Flame): Flame => flame.map((frame) => recolour(frame, { R: 'b', O: 'B', y: 'c' }));
const green = (flame: Flame): Flame => flame.map((frame) => recolour(frame, { R: 'E', O: 'g', y: 'G' }));
const violet = (flame: Flame): Flame => flame.map((frame) => recolour(frame, { R: 'p', O: 'P', y: 'i' }));

/** A holder with a flame at each given corner. Its flames flicker out of step with each other. */
function burning(holder: Sprite, flame: Flame, ...corners: [left: number, top: number][]): Variants[string] {
  const frames = flame.map((_, frame) =>
    cell(
      centred(holder, 15 - holder.length),
      ...corners.map(([left, top], nth) => [flame[(frame + nth) % flame.length], left, top] as const),
    ),
  );
  return { frames };
}

export const TORCHES: Variants = {
  torch: burning(
    ink(`
      SllS
      .ss.
      .Nn.
      .Nn.
      .Nn.
      .nU.
      sSsD
    `),
    TORCH,
    [5, 1],
  ),
  brazier: burning(
    ink(`
      SoOOOOoS
      sSSSSSsD
      .sssDDD.
      ..s..D..
      .s....D.
    `),
    TORCH,
    [5, 3],
  ),
  candelabra: burning(
    ink(`
      ....w....
      w...l...w
      l...t...l
      t...N...N
      .ttNNNNn.
      ....N....
      ....N....
      ...tNn...
    `),
    CANDLE,
    [2, 4],
    [6, 3],
    [10, 4],
  ),
  candles: burning(
    ink(`
      ...TT...
      ...Tt...
      ...Tt...
      TT.Tt...
      Tt.Tt.TT
      Tt.Tt.Tt
      TtTTttTt
    `),
    CANDLE,
    [3, 7],
    [6, 4],
    [9, 8],
  ),
  lantern: burning(
    ink(`
      ..sss..
      ..s.s..
      .SSSsD.
      SSsssDD
      soooooD
      soooooD
      soooooD
      soooooD
      SSsssDD
    `),
    CANDLE,
    [6, 9],
  ),
  frostBowl: burning(
    ink(`
      lSSSSs
      .SssD.
      ..Ss..
      ..Ss..
      ..Ss..
      .SSsD.
    `),
    blue(TORCH),
    [5, 2],
  ),
  skullLamp: burning(
    ink(`
      .llll.
      lwwllS
      lkllkS
      llSkSS
      .lSlS.
    `),
    green(TORCH),
    [5, 3],
  ),
  spiritUrn: burning(
    ink(`
      ..tNNn..
      t..Nn..n
      .NtNNnn.
      .NPPppn.
      ..NNnn..
      ...Nn...
      ..NNnn..
    `),
    violet(TORCH),
    [5, 1],
  ),
};

export const FIRES: Variants = {
  campfire: burning(
    ink(`
      .sS......Ss.
      SsUooOOooUsS
      sNNnoRRonNND
      tnUUNNnnUUnt
      .Ss.SssD.sD.
    `),
    BLAZE,
    [3, 2],
  ),
};
