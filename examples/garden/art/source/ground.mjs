// The lawn, the hedges, the path and the pond.
import { Canvas, noise, SHADES, SHADOW, strip } from './canvas.mjs';

const { hedge, shade, stone, water, leaf, pink, white } = SHADES;

/** Four cells a side, mown in squares. */
function lawn() {
  const canvas = new Canvas(128, 128).paint((x, y) => (((x >> 5) + (y >> 5)) % 2 ? '#a3d55d' : '#9ace57'));
  for (let tuft = 0; tuft < 90; tuft++) {
    const [x, y] = [1, 2].map((axis) => 2 + Math.floor(noise(tuft, axis) * 123));
    const colour = tuft % 3 ? '#88c04e' : '#bbe373';
    canvas
      .rect(x, y, 1, 2, colour)
      .dot(x - 2, y, colour)
      .dot(x - 1, y + 1, colour);
  }
  return canvas;
}

/** Repeats after a cell each way, so that hedges join. */
function leaves(shades) {
  const canvas = new Canvas().rect(0, 0, 32, 32, shades[1]);
  for (let row = -1; row <= 8; row++) {
    for (let column = -1; column <= 6; column++) {
      const roll = (axis) => noise((column + 6) % 6, ((row + 8) % 8) + 8 * axis);
      const [x, y] = [((column + (row & 1) / 2) * 32) / 6 + roll(0) * 2, row * 4 + roll(1) * 2];
      canvas.ball(
        x,
        y,
        3.6,
        3,
        roll(2) < 0.55
          ? [shades[1], shades[1], shades[2], shades[3]]
          : [shades[0], shades[1], shades[2], shades[2]],
      );
    }
  }
  return canvas;
}

const [TOP, FACE] = [leaves(hedge), leaves(shade)];

/** It rises 4 pixels into the cell above, and its shadow falls 6 into the one below. */
function hedgeWith(sides, variant) {
  const [n, e, s, w] = [...'nesw'].map((side) => sides.includes(side));
  const ripple = (along) => [0, 0, 0, 1, 1, 0, 0, 1][along & 7];
  const isInside = (x, y, bottom) => {
    const gaps = [n ? 9 : y - ripple(x), s ? 9 : bottom - y - ripple(x + 3)];
    const sideGaps = [w ? 9 : x - ripple(y), e ? 9 : 31 - x - ripple(y + 4)];
    const [down, across] = [Math.min(...gaps), Math.min(...sideGaps)];
    return Math.hypot(Math.max(0, 6 - down), Math.max(0, 6 - across)) <= 6;
  };
  const canvas = new Canvas(32, 42).paint((x, y) => {
    if ((n && y < 4) || (s && y >= 36)) return undefined;
    if (!isInside(x, y, 35)) return !s && y > 28 && isInside(x, y, 40) && SHADOW;
    const around = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ];
    if (around.some(([dx, dy]) => !isInside(x + dx, y + dy, 35))) return shade[0];
    if (!isInside(x, y, 22)) return FACE.at(x, y % 32);
    if (!isInside(x - 2, y - 2, 99)) return leaf[2];
    return TOP.at(x, y % 32);
  });
  const blossoms = [[], [], [], [white[3], white[3]], [pink[2], pink[1], pink[2]]][variant];
  blossoms.forEach((petal, index) =>
    canvas.flower(8 + index * 8, 8 + Math.floor(noise(index, variant) * 9), petal),
  );
  return canvas;
}

function path() {
  const canvas = new Canvas();
  for (const [x, y, across, down] of [
    [9, 8, 7, 5.5],
    [24, 10, 6, 5],
    [8, 23, 5.5, 5],
    [23, 24, 7.5, 5.5],
  ])
    canvas
      .oval(x, y + 1.5, across, down, '#7fa650')
      .ball(x, y, across, down, ['#cdbf9c', '#e4d8b6', '#eee4c6', '#f8f1da']);
  return canvas;
}

/** Nine cells that make a pond of any size: its corners, its sides and its middle, in reading order. */
function pond() {
  const depthAt = (x, y) =>
    18 - Math.hypot(Math.max(0, Math.abs(x - 47.5) - 29), Math.max(0, Math.abs(y - 47.5) - 29));
  const whole = new Canvas(96, 96).paint((x, y) => {
    const depth = depthAt(x, y);
    if (depth < 0) return undefined;
    if (depth < 1) return '#5d7355';
    if (depth < 6)
      return (x % 8 === 0 && (y < 12 || y > 83)) || (y % 8 === 0 && (x < 12 || x > 83))
        ? stone[1]
        : stone[depth < 3 ? 3 : 2];
    if (depthAt(x, y - 3) < 6 || depth < 7) return water[0];
    return y % 4 === 0 && noise(x >> 2, y) < 0.13 ? water[2] : water[1];
  });
  for (const [x, y] of [
    [21, 21],
    [72, 76],
    [54, 23],
    [20, 52],
    [42, 75],
  ])
    whole
      .oval(x, y + 1, 6, 4, water[0])
      .ball(x, y, 6, 4, leaf)
      .line(x, y, x + 5, y + 1, water[1]);
  for (const [x, y] of [
    [20, 18],
    [71, 73],
  ])
    whole.ball(x, y, 3.5, 3, pink).dot(x, y - 1, SHADES.gold[2]);
  whole.oval(76, 22, 4, 2, SHADES.clay[2]).rect(79, 20, 2, 4, SHADES.clay[3]).rect(75, 21, 2, 2, white[3]);
  return strip(9, (index) => new Canvas().stamp(whole, -32 * (index % 3), -32 * Math.floor(index / 3)));
}

const SIDES = Array.from({ length: 16 }, (_, bits) =>
  [...'nesw'].filter((_side, at) => bits & (1 << at)).join(''),
);

export default {
  lawn: lawn(),
  'props/path': path(),
  'props/pond': pond(),
  ...Object.fromEntries(
    SIDES.map((sides) => [`hedges/${sides || 'none'}`, strip(5, (variant) => hedgeWith(sides, variant))]),
  ),
};
