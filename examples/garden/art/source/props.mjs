// What grows and stands in the garden.
import { Canvas, INK, noise, SHADES, strip } from './canvas.mjs';

const { leaf, hedge, shade, pink, red, gold, straw, wood, soil, clay, stone, white, water, violet } = SHADES;

function tree(crown, rim, decorate) {
  const canvas = new Canvas(64, 72)
    .box(28, 42, 8, 24, wood)
    .ball(32, 66, 7, 3, wood)
    .rect(33, 48, 2, 18, wood[1]);
  canvas.bush(17, 36, 14, 12, crown, 5).bush(47, 36, 14, 12, crown, 5).bush(32, 26, 23, 21, crown, 5);
  for (let index = 1; index <= 11; index++) {
    const reach = Math.sqrt(index / 11);
    decorate(
      canvas,
      Math.round(32 + Math.cos(index * 2.4) * reach * 22),
      Math.round(29 + Math.sin(index * 2.4) * reach * 15),
    );
  }
  return canvas.outline(rim).shadow(34, 66, 22, 6);
}

function topiary() {
  const canvas = new Canvas(32, 48)
    .box(10, 36, 12, 9, clay)
    .box(8, 33, 16, 4, clay)
    .rect(15, 10, 2, 23, wood[1]);
  return canvas
    .bush(16, 23, 10, 8, leaf, 3)
    .bush(16, 9, 7, 6, leaf, 3)
    .outline(shade[0])
    .shadow(18, 44, 11, 4);
}

function roses() {
  const canvas = new Canvas().bush(16, 16, 14, 12, hedge);
  for (const [x, y] of [
    [9, 11],
    [18, 8],
    [24, 15],
    [15, 16],
    [8, 20],
    [19, 23],
  ])
    canvas.ball(x, y, 3, 3, red).dot(x, y, red[0]);
  return canvas.outline(shade[0]).shadow(17, 27, 14, 5);
}

function beehive(frame) {
  const canvas = new Canvas(32, 40).box(7, 32, 3, 6, wood).box(22, 32, 3, 6, wood).box(4, 30, 24, 3, wood);
  [11, 11, 10, 8, 5].forEach((across, ring) => canvas.ball(16, 27 - ring * 3.6, across, 3.4, straw));
  canvas.oval(16, 28, 2.5, 2.5, INK).outline().shadow(17, 37, 13, 3);
  for (const turn of [frame * (Math.PI / 3), frame * (Math.PI / 3) + 2.6]) {
    const [x, y] = [Math.round(15 + Math.cos(turn) * 12), Math.round(7 + Math.sin(turn) * 4)];
    canvas
      .rect(x, y, 3, 2, gold[2])
      .rect(x + 1, y, 1, 2, INK)
      .dot(x + 1, y - 1, white[3]);
  }
  return canvas;
}

function fountain(frame) {
  const canvas = new Canvas(48, 52).ball(24, 40, 20, 9, stone).oval(24, 36, 20, 9, stone[3]);
  canvas
    .oval(24, 36, 16, 6.5, water[0])
    .oval(24, 37, 15, 5.5, water[1])
    .oval(24, 37, 7 + frame * 2, 2.5 + frame * 0.7, (u, v) => Math.hypot(u, v) > 0.8 && water[2]);
  canvas
    .box(21, 22, 6, 15, stone)
    .ball(24, 21, 10, 4.5, stone)
    .oval(24, 19.5, 8, 2.5, water[2])
    .outline('#4d4a5c');
  canvas.rect(23, 6, 2, 13, water[3]).rect(24, 8, 1, 11, water[2]);
  for (let drop = frame / 4; drop < 7; drop++)
    for (const side of [-1, 1])
      canvas.rect(
        Math.round(23 + side * drop * 2),
        Math.round(4 + (drop - 1.2) ** 2),
        2,
        2,
        water[drop % 2 < 1 ? 3 : 2],
      );
  return canvas.shadow(26, 45, 22, 7);
}

function sunflowers() {
  const canvas = new Canvas(32, 44);
  for (const [x, y] of [
    [10, 9],
    [22, 18],
  ]) {
    canvas
      .rect(x - 1, y, 2, 40 - y, hedge[2])
      .ball(x - 4, y + 14, 3.5, 2, leaf)
      .ball(x + 4, y + 17, 3.5, 2, leaf);
    for (let petal = 0; petal < 10; petal++)
      canvas.ball(x + Math.cos(petal * 0.63) * 5, y + Math.sin(petal * 0.63) * 5, 2.3, 2.3, [
        gold[1],
        gold[1],
        gold[2],
        gold[3],
      ]);
    canvas.ball(x, y, 3.6, 3.6, soil);
  }
  return canvas.outline(hedge[0]).shadow(17, 40, 12, 3);
}

const BED = [
  [6, 6],
  [16, 4],
  [26, 7],
  [11, 13],
  [21, 14],
  [5, 20],
  [16, 22],
  [26, 21],
];

function tulips() {
  const canvas = new Canvas();
  BED.forEach(([x, y], index) => {
    const shades = [red, gold, pink][index % 3];
    canvas
      .rect(x, y + 2, 1, 6, hedge[1])
      .line(x, y + 7, x - 3, y + 4, hedge[2])
      .line(x + 1, y + 7, x + 3, y + 4, hedge[2]);
    canvas
      .ball(x + 0.5, y + 1, 2.6, 2.6, shades)
      .dot(x - 2, y - 2, shades[2])
      .dot(x, y - 2, shades[3])
      .dot(x + 2, y - 2, shades[1])
      .rect(x - 2, y - 1, 5, 1, shades[2]);
  });
  return canvas;
}

function lavender() {
  const canvas = new Canvas();
  for (const [x, y] of [
    [9, 15],
    [23, 18],
    [13, 29],
  ]) {
    canvas.oval(x, y, 6, 2, hedge[2]);
    for (const lean of [-6, -3, 0, 3, 6]) {
      const top = y - 12 + Math.abs(lean) / 1.5;
      canvas
        .line(x + lean / 3, y, x + lean, top + 4, hedge[1])
        .ball(x + lean + 0.5, top + 2, 1.6, 3.6, violet);
    }
  }
  return canvas;
}

function daisies() {
  const canvas = new Canvas();
  for (const [x, y] of BED.filter((_, index) => noise(index, 5) < 0.7))
    canvas.rect(x, y + 4, 2, 2, leaf[1]).flower(x, y + 3, white[3]);
  return canvas;
}

function toadstools() {
  const canvas = new Canvas();
  for (const [x, y, size] of [
    [12, 15, 6],
    [22, 22, 4],
  ])
    canvas
      .box(x - 2, y, 4, size + 1, stone)
      .ball(x, y - 1, size, size * 0.65, red)
      .rect(x - 3, y - 2, 2, 1, white[3])
      .dot(x + 1, y - 3, white[3])
      .dot(x + 2, y, white[3]);
  return canvas.outline(red[0]).shadow(17, 25, 10, 3);
}

export default {
  'props/apple-tree': tree(leaf, shade[0], (canvas, x, y) => canvas.ball(x, y, 2.4, 2.4, red)),
  'props/cherry-tree': tree(pink, '#70304f', (canvas, x, y) => canvas.flower(x, y, white[3], pink[1])),
  'props/topiary': topiary(),
  'props/roses': roses(),
  'props/beehive': strip(6, beehive),
  'props/fountain': strip(4, fountain),
  'props/sunflowers': sunflowers(),
  'props/tulips': tulips(),
  'props/lavender': lavender(),
  'props/daisies': daisies(),
  'props/toadstools': toadstools(),
};
