// What changes in play, in each of its states.
import { Canvas, SHADES } from './canvas.mjs';

const { hedge, shade, pink, red, gold, wood, soil, stone, white, water, violet } = SHADES;
const RIM = '#474760';

function lever(lean) {
  const canvas = new Canvas(32, 36).line(15, 22, 15 + lean, 7, wood[3], 2).ball(16 + lean, 6, 4, 4, red);
  return canvas.box(6, 20, 20, 13, wood).rect(9, 21, 14, 2, wood[0]).outline().shadow(17, 32, 14, 4);
}

function plate(height) {
  const canvas = new Canvas().oval(16, 18, 14, 11, soil[1]).oval(16, 18, 12, 9.5, stone[0]);
  return canvas.ball(16, 18 - height, 12, 9.5, [stone[1], stone[2], stone[2], stone[3]]).outline(RIM);
}

const picket = (canvas, x, y, height) =>
  canvas.box(x, y + 1, 4, height, white).rect(x + 1, y, 2, 1, white[3]);

function gateAcross(isShut) {
  const canvas = new Canvas(32, 36);
  if (isShut) canvas.box(0, 14, 32, 3, white).box(0, 26, 32, 3, white);
  const tops = isShut ? [9, 6, 4, 6, 9] : [9, 9];
  tops.forEach((top, index) =>
    picket(canvas, 1 + Math.round((index * 26) / (tops.length - 1)), top, 32 - top),
  );
  return canvas.outline(RIM).shadow(16, 33, isShut ? 18 : 0, 3);
}

function gateDown(isShut) {
  const canvas = new Canvas(32, 40);
  for (const y of isShut ? [1, 7, 13, 19, 25] : [1, 25])
    for (const x of [8, 14, 20]) canvas.stamp(picket(new Canvas(6, 16), 1, 1, 12).outline(RIM), x - 1, y - 1);
  return canvas.shadow(19, 24, isShut ? 12 : 0, 16);
}

function thorns(height) {
  const canvas = new Canvas().oval(16, 18, 15, 12.5, (u, v) => soil[Math.hypot(u, v - 0.12) > 0.9 ? 1 : 2]);
  for (const [x, y] of [
    [11, 13],
    [21, 13],
    [6, 21],
    [16, 20],
    [26, 21],
    [11, 27],
    [21, 27],
  ]) {
    canvas.oval(x, y, 2.5, 1.5, soil[0]);
    const thorn = new Canvas().paint((column, row) => {
      const isIn = row < y && Math.abs(column + 0.5 - x) <= ((row - y + height + 1) / 11) * 2.8;
      return isIn && (row < y - height + 4 ? pink[3] : violet[column < x ? 2 : 1]);
    });
    if (height > 0) canvas.stamp(thorn.outline(), 0, 0);
  }
  return canvas;
}

/** An arch of roses. */
function exit(isOpen) {
  const canvas = new Canvas(48, 56);
  const inside = (x, y) => y < 54 && Math.hypot(x - 23.5, Math.max(0, 24 - y)) < 14;
  const sunlight = (y) => (y < 30 ? '#c9efff' : y < 38 ? gold[3] : y < 46 ? '#fffbe0' : gold[3]);
  canvas.paint((x, y) => inside(x, y) && (isOpen ? sunlight(y) : SHADES.blue[x % 6 === 0 ? 1 : 2]));
  if (!isOpen) canvas.ball(24, 36, 4, 4, gold).rect(23, 35, 2, 4, wood[0]);
  const arch = [
    [7, 49],
    [41, 49],
    [7, 40],
    [41, 40],
    [7, 31],
    [41, 31],
    [8, 22],
    [40, 22],
    [11, 14],
    [37, 14],
    [18, 9],
    [30, 9],
    [24, 7],
  ];
  for (const [x, y] of arch) canvas.bush(x, y, 5.5, 6, SHADES.leaf, 3);
  arch.forEach(([x, y], index) =>
    canvas.ball(x + (index % 3) - 1, y - 1, 2.6, 2.6, index % 4 < 2 ? pink : red),
  );
  return canvas.outline(shade[0]);
}

function key() {
  const canvas = new Canvas().oval(9, 14, 6, 6, (u, v) => Math.hypot(u, v) > 0.42 && gold[u + v < 0 ? 3 : 2]);
  canvas.box(14, 12, 14, 4, gold).box(20, 15, 3, 5, gold).box(25, 15, 3, 6, gold);
  return canvas.outline(wood[0]).shadow(16, 27, 10, 3).flower(26, 5, white[3], white[3]);
}

export default {
  'things/lever-up': lever(-8),
  'things/lever-pulled': lever(8),
  'things/plate-up': plate(3),
  'things/plate-down': plate(0),
  'things/gate-across-shut': gateAcross(true),
  'things/gate-across-open': gateAcross(false),
  'things/gate-down-shut': gateDown(true),
  'things/gate-down-open': gateDown(false),
  'things/thorns-safe': thorns(0),
  'things/thorns-warning': thorns(4),
  'things/thorns-deadly': thorns(11),
  'things/arch-open': exit(true),
  'things/arch-shut': exit(false),
  'things/key': key(),
  'things/start': new Canvas().oval(16, 21, 14, 9, hedge[3]).ball(16, 20, 13, 8, stone),
  'things/drop': new Canvas(12, 12).ball(6, 6, 4.5, 4.5, water).outline(SHADES.blue[0]),
  'things/clod': new Canvas(16, 16).ball(8, 8, 6.5, 6, soil).outline(),
};
