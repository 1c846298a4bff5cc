// The gardeners, the geese and the mole. Each walks in four frames, and the skin mirrors right to make left.
import { Canvas, INK, SHADES, strip } from './canvas.mjs';

const { leaf, pink, red, gold, straw, wood, clay, stone, white, water, blue, violet, skin, fur } = SHADES;

/** How far the left foot is ahead in each frame. */
const STRIDE = [0, 1, 0, -1];

const GARDENERS = {
  wizard: { face: skin, clothes: blue, beard: white },
  elf: { face: skin, clothes: red, ears: skin },
  penguin: { face: white, clothes: fur, snout: gold },
  shiggy: { face: water, clothes: clay },
  wolf: { face: stone, clothes: violet, ears: fur, snout: fur },
};

function gardener({ face, clothes, beard, ears, snout }, facing, stride) {
  const canvas = new Canvas(32, 40);
  const [isSide, y] = [facing === 'right', -Math.abs(stride)];
  for (const side of [-1, 1]) {
    const [x, lift] = isSide ? [16 + side * stride * 4, 0] : [16 + side * 3.5, side * stride > 0 ? 2 : 0];
    canvas.ball(x, 36 - lift, 3, 2.6, wood);
  }
  canvas.ball(16, 29 + y, isSide ? 6 : 7, 6.5, clothes);
  for (const side of isSide ? [0] : [-1, 1])
    canvas.ball(16 + side * 8 - (isSide ? stride * 3 : 0), 29 + y + side * stride, 2.2, 2.4, face);
  if (ears) for (const x of isSide ? [8] : [7, 25]) canvas.ball(x, 18 + y, 3, 1.8, ears);
  canvas.ball(16, 18 + y, 7.5, 6.5, facing === 'up' ? (beard ?? face) : [face[1], face[2], face[2], face[3]]);
  if (facing !== 'up') {
    const middle = isSide ? 20 : 16;
    if (beard) canvas.ball(middle, 24 + y, isSide ? 4 : 5.5, 4, beard);
    for (const x of isSide ? [20] : [12, 18]) canvas.rect(x, 17 + y, 2, 3, INK).dot(x, 17 + y, white[3]);
    canvas.ball(isSide ? 24 : 16, 21 + y, snout ? 2.6 : 1.5, 1.6, snout ?? pink);
  }
  canvas
    .ball(16, 12 + y, 13, 3.8, straw)
    .ball(16, 8 + y, 7, 5.5, straw)
    .rect(9, 10 + y, 14, 2, red[1]);
  return canvas
    .flower(21, 10 + y, white[3])
    .outline()
    .shadow(16, 37, 10, 3);
}

function goose(facing, stride) {
  const canvas = new Canvas(32, 40);
  const isSide = facing === 'right';
  const head = isSide ? 22 + stride : 16 + stride;
  for (const side of [-1, 1]) {
    const [x, lift] = isSide ? [14 + side * (1 + stride * 3), 0] : [16 + side * 4, side * stride > 0 ? 2 : 0];
    canvas.rect(x - 1, 31, 2, 5 - lift, clay[2]).oval(x, 37 - lift, 3, 1.5, clay[2]);
  }
  if (isSide)
    canvas
      .ball(5, 22, 3, 3, white)
      .ball(14, 26, 10.5, 7, white)
      .ball(12, 25, 6, 3.5, [white[0], white[1], white[1], white[2]]);
  else
    canvas
      .ball(6, 23 - stride, 4, 5, white)
      .ball(26, 23 + stride, 4, 5, white)
      .ball(16, 26, 8.5, 7.5, white);
  canvas
    .rect(head - 3, 10, 5, 13, white[2])
    .rect(head + 1, 12, 1, 10, white[1])
    .ball(head, 9, 5, 4.5, white);
  if (facing !== 'up') {
    canvas.ball(isSide ? head + 5 : head, isSide ? 10 : 12, 3, 2, [clay[1], clay[2], gold[1], gold[2]]);
    for (const side of isSide ? [-1] : [-1, 1]) {
      const x = isSide ? head + 1 : head + (side < 0 ? -3 : 2);
      canvas.rect(x, 7, 1, 2, INK).dot(x + side, 6, INK);
    }
  }
  return canvas.outline().shadow(16, 37, 10, 3);
}

function mole(facing, stride) {
  const canvas = new Canvas(80, 80);
  const [look, y] = [facing === 'right' ? 11 : 0, -Math.abs(stride)];
  for (const side of [-1, 1]) canvas.ball(40 + side * 14, side * stride > 0 ? 70 : 73, 9, 4.5, pink);
  canvas.ball(40, 49 + y, 27, 24, fur).ball(40 + look / 2, 30 + y, 20, 17, fur);
  if (facing === 'up') canvas.ball(40 + stride * 2, 68, 3, 5, pink);
  else {
    const x = 40 + look;
    canvas.ball(x, 58 + y, 16, 13, [red[0], red[1], red[1], red[2]]);
    for (const down of [53, 59, 65]) canvas.ball(x, down + y, 1.6, 1.6, gold);
    canvas
      .ball(x, 38 + y, 10, 7, [fur[2], fur[3], fur[3], stone[1]])
      .box(x - 3, 42 + y, 3, 5, white)
      .box(x, 42 + y, 3, 5, white);
    for (const side of [-1, 1]) {
      canvas
        .oval(x + side * 8, 28 + y, 6, 6, gold[1])
        .ball(x + side * 8, 28 + y, 4.6, 4.6, white)
        .rect(x + side * 7 - 1, 27 + y, 2, 3, INK);
      canvas.line(x + side * 3, 23 + y, x + side * 13, 20 + y, INK, 2);
      for (const tilt of [-2, 3]) canvas.line(x + side * 9, 38 + y, x + side * 18, 38 + y + tilt, white[1]);
    }
    canvas.ball(x + look / 3, 36 + y, 5, 4, pink);
  }
  for (const side of [-1, 1]) {
    const [x, down] = [40 + side * (27 - look / 2), 50 + side * stride * 3];
    for (const claw of [-5, 0, 5]) canvas.ball(x + claw, down + 8, 2, 4.5, stone);
    canvas.ball(x, down, 8, 7, pink);
  }
  // His crown is a flowerpot, with the seedling still in it.
  const top = 40 + look / 2;
  canvas
    .ball(top - 3, 4 + y, 3, 2, leaf)
    .ball(top + 3, 4 + y, 3, 2, leaf)
    .box(top - 8, 6 + y, 16, 8, clay)
    .box(top - 11, 13 + y, 22, 5, clay);
  return canvas.outline().shadow(41, 74, 31, 6);
}

const WALKERS = {
  goose,
  mole,
  ...Object.fromEntries(
    Object.entries(GARDENERS).map(([hero, looks]) => [
      hero,
      (facing, stride) => gardener(looks, facing, stride),
    ]),
  ),
};

export default Object.fromEntries(
  Object.entries(WALKERS).flatMap(([name, draw]) =>
    ['down', 'up', 'right'].map((facing) => [
      `figures/${name}-${facing}`,
      strip(4, (frame) => draw(facing, STRIDE[frame])),
    ]),
  ),
);
