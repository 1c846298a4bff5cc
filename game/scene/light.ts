// The glow of flames and of the exit. Light is worked out on a coarse lattice and filled in between,
// so that a room full of torches costs little more than a room with one.
import type { Bitmap } from '../art/bitmap.ts';
import { ART_CELL } from '../art/frames.ts';
import { PALETTE } from '../art/palette.ts';
import { propGlow, type Glow } from '../art/props/glow.ts';
import { tileAt, type Area, type Cell } from '../level/level.ts';
import { masonryOf } from './ground.ts';
import { propAt } from './looks.ts';
import { forEachCell, LIGHT_REACH, type Scene } from './scene.ts';

const NODES_PER_CELL = 2;
const PATCH = ART_CELL / NODES_PER_CELL;

/** Light comes in this many bands, as the rest of the art comes in few colours. */
const BANDS = 7;

/** At full strength, light multiplies a surface's colour by one more than `GAIN` and adds `HAZE`. */
const GAIN = 0.75;
const HAZE = 46;

/** How many cells deep light gets into a wall. */
const WALL_DEPTH = 0.55;

const EXIT_GLOW: Glow = { colour: PALETTE.G, radius: 2.5 };

/** For each node, the red, green and blue of the brightest light on it, from 0 to 255. */
interface Lattice {
  readonly area: Area;
  readonly columns: number;
  readonly nodes: Uint8Array;
}

type WallTest = ReturnType<typeof masonryOf>;

function glowAt(scene: Scene, cell: Cell): Glow | undefined {
  const { role } = tileAt(scene.level, cell);
  if (role === 'exit') return EXIT_GLOW;
  const prop = propAt(scene, cell);
  return prop && propGlow(prop.sprite, prop.variant);
}

function isInSight(
  isWall: WallTest,
  x: number,
  y: number,
  dx: number,
  dy: number,
  distance: number,
): boolean {
  for (let along = distance - WALL_DEPTH; along > 0.5; along -= 0.5) {
    const share = along / distance;
    if (isWall(Math.floor(x + dx * share), Math.floor(y + dy * share))) return false;
  }
  return true;
}

/** Adds a light whose centre is at (x, y), in cells. */
function shine({ area, columns, nodes }: Lattice, isWall: WallTest, x: number, y: number, glow: Glow): void {
  const radius = Math.min(glow.radius, LIGHT_REACH);
  const first = (centre: number, start: number): number =>
    Math.max(0, Math.ceil((centre - radius - start) * NODES_PER_CELL));
  const last = (centre: number, start: number, size: number): number =>
    Math.min(size, centre + radius - start) * NODES_PER_CELL;
  const lastColumn = last(x, area.x, area.width);
  for (let row = first(y, area.y); row <= last(y, area.y, area.height); row++) {
    for (let column = first(x, area.x); column <= lastColumn; column++) {
      const dx = area.x + column / NODES_PER_CELL - x;
      const dy = area.y + row / NODES_PER_CELL - y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance >= radius) continue;
      const nearness = 1 - distance / radius;
      const strength = (nearness * (nearness + 1)) / 2;
      const red = (glow.colour >> 16) * strength;
      const green = ((glow.colour >> 8) & 255) * strength;
      const blue = (glow.colour & 255) * strength;
      const at = (row * columns + column) * 3;
      if (red <= nodes[at] && green <= nodes[at + 1] && blue <= nodes[at + 2]) continue;
      if (!isInSight(isWall, x, y, dx, dy, distance)) continue;
      nodes[at] = Math.max(nodes[at], red);
      nodes[at + 1] = Math.max(nodes[at + 1], green);
      nodes[at + 2] = Math.max(nodes[at + 2], blue);
    }
  }
}

/** Lights the pixels between four nodes, in one hue. */
function lightPatch(
  { width, pixels }: Bitmap,
  { columns, nodes }: Lattice,
  column: number,
  row: number,
): void {
  const upper = (row * columns + column) * 3;
  const lower = upper + columns * 3;
  const red = nodes[upper] + nodes[upper + 3] + nodes[lower] + nodes[lower + 3];
  const green = nodes[upper + 1] + nodes[upper + 4] + nodes[lower + 1] + nodes[lower + 4];
  const blue = nodes[upper + 2] + nodes[upper + 5] + nodes[lower + 2] + nodes[lower + 5];
  const brightest = Math.max(red, green, blue);
  if (brightest === 0) return;

  const [upperLeft, upperRight] = [bandAt(nodes, upper), bandAt(nodes, upper + 3)];
  const [lowerLeft, lowerRight] = [bandAt(nodes, lower), bandAt(nodes, lower + 3)];
  for (let y = 0; y < PATCH; y++) {
    const left = upperLeft + ((lowerLeft - upperLeft) * (y + 0.5)) / PATCH;
    const right = upperRight + ((lowerRight - upperRight) * (y + 0.5)) / PATCH;
    let at = ((row * PATCH + y) * width + column * PATCH) * 4;
    for (let x = 0; x < PATCH; x++, at += 4) {
      const band = (left + ((right - left) * (x + 0.5)) / PATCH + 0.5) | 0;
      if (band === 0) continue;
      const strength = band / (BANDS * brightest);
      pixels[at] += (pixels[at] * GAIN + HAZE) * red * strength;
      pixels[at + 1] += (pixels[at + 1] * GAIN + HAZE) * green * strength * 0.85;
      pixels[at + 2] += (pixels[at + 2] * GAIN + HAZE) * (blue - brightest * 0.3) * strength;
    }
  }
}

function bandAt(nodes: Uint8Array, at: number): number {
  return (Math.max(nodes[at], nodes[at + 1], nodes[at + 2]) * BANDS) / 255;
}

export function paintLight(target: Bitmap, scene: Scene, area: Area): void {
  const { level } = scene;
  const [columns, rows] = [area.width * NODES_PER_CELL + 1, area.height * NODES_PER_CELL + 1];
  const lattice = { area, columns, nodes: new Uint8Array(columns * rows * 3) };
  const isWall = masonryOf(scene);
  const isPlain = level.registry.tiles.map(({ sprite }) => sprite === 'floor' || sprite === 'wall');
  forEachCell(level, area, LIGHT_REACH, (cell, x, y) => {
    const glow = !isPlain[level.tiles[cell]] && glowAt(scene, cell);
    if (glow) shine(lattice, isWall, x + 0.5, y + 0.5, glow);
  });
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) lightPatch(target, lattice, column, row);
  }
}
