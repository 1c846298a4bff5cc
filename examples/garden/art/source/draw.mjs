// Writes every picture of the garden: node art/source/draw.mjs
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { Canvas, SHADES } from './canvas.mjs';
import figures from './figures.mjs';
import ground from './ground.mjs';
import props from './props.mjs';
import things from './things.mjs';

function logo() {
  const canvas = new Canvas(40, 40).ball(9, 33, 7, 4, SHADES.leaf).ball(31, 33, 7, 4, SHADES.leaf);
  for (let petal = 0; petal < 12; petal++) {
    const turn = (petal * Math.PI) / 6;
    canvas.ball(20 + Math.cos(turn) * 12, 19 + Math.sin(turn) * 12, 4.4, 4.4, SHADES.gold);
  }
  return canvas.ball(20, 19, 9, 9, SHADES.wood).outline();
}

for (const [name, canvas] of Object.entries({
  ...ground,
  ...props,
  ...things,
  ...figures,
  '../site/logo': logo(),
})) {
  const path = fileURLToPath(new URL(`../${name}.png`, import.meta.url));
  const raw = { width: canvas.width, height: canvas.height, channels: 4 };
  mkdirSync(dirname(path), { recursive: true });
  await sharp(canvas.toRgba(), { raw }).png({ palette: true, dither: 0 }).toFile(path);
}
