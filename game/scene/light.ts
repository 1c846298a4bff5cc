// The glow of flames and of a level's goals. Light is worked out on a coarse lattice and filled in between,
// so that a room full of torches costs little more than a room with one.
import { offsetOf, type Canvas, type Rect } from '../art/bitmap.ts';
import { FACE_TOP } from '../art/frames.ts';
import { propGlow, type Glow } from '../art/props/glow.ts';
import { cellX, cellY, roleAt, type Area, type Cell } from '../level/level.ts';
import { masonryOf } from './ground.ts';
import { propAt, ROLE_LOOKS } from './looks.ts';
import { toPixels } from './paint.ts';
import { cellsIn, LIGHT_REACH, type Scene } from './scene.ts';

const NODES_PER_CELL = 2;

/** Light comes in this many bands, as the rest of the art comes in few colours. */
const BANDS = 7;

/** What a full light adds to each level of a colour: most to the middle ones, so that snow does not burn out. */
const RESPONSE = Uint8Array.from({ length: 256 }, (_, level) => 46 + level * 1.25 * (1 - level / 215));

/** In cells, along a ray that looks for walls. */
const SIGHT_STEP = 0.45;

/** For each node, the red, green and blue of the brightest light on it, from 0 to 255. */
interface Lattice {
  readonly area: Area;
  readonly columns: number;
  readonly nodes: Uint8Array;
  /** 1 for each cell of the area that some light may reach. */
  readonly reached: Uint8Array;
}

type WallTest = ReturnType<typeof masonryOf>;

function glowAt(scene: Scene, cell: Cell): Glow | undefined {
  const prop = propAt(scene, cell);
  return ROLE_LOOKS[roleAt(scene.level, cell)].glow ?? (prop && propGlow(prop.sprite, prop.variant));
}

function isInSight(
  isWall: WallTest,
  x: number,
  y: number,
  dx: number,
  dy: number,
  distance: number,
): boolean {
  for (let along = distance - SIGHT_STEP; along > 0.5; along -= SIGHT_STEP) {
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

function markReach({ area, reached }: Lattice, column: number, row: number, reach: number): void {
  const [left, right] = [Math.max(0, column - reach), Math.max(0, Math.min(area.width, column + reach + 1))];
  for (let y = Math.max(0, row - reach); y <= row + reach && y < area.height; y++) {
    reached.fill(1, y * area.width + left, y * area.width + right);
  }
}

function bandAt(nodes: Uint8Array, at: number): number {
  return (Math.max(nodes[at], nodes[at + 1], nodes[at + 2]) * BANDS) / 255;
}

/** Lights, in one hue, the pixels between the nodes at `upper` and `lower` and the two to their right. */
function lightPatch(target: Canvas, patch: Rect, nodes: Uint8Array, upper: number, lower: number): void {
  const red = nodes[upper] + nodes[upper + 3] + nodes[lower] + nodes[lower + 3];
  const green = nodes[upper + 1] + nodes[upper + 4] + nodes[lower + 1] + nodes[lower + 4];
  const blue = nodes[upper + 2] + nodes[upper + 5] + nodes[lower + 2] + nodes[lower + 5];
  const brightest = Math.max(red, green, blue);
  if (brightest === 0) return;

  // Floors are bluish, so a warm light must take some blue away, or it turns them grey.
  const perBand = 1024 / (BANDS * brightest);
  const redShare = (red * perBand) | 0;
  const greenShare = (green * 0.8 * perBand) | 0;
  const blueShare = ((blue * 1.4 - brightest * 0.5) * perBand) | 0;
  const upperLeft = bandAt(nodes, upper);
  const upperRight = bandAt(nodes, upper + 3);
  const leftSlope = (bandAt(nodes, lower) - upperLeft) / patch.height;
  const rightSlope = (bandAt(nodes, lower + 3) - upperRight) / patch.height;
  const { pixels, channels = 4 } = target;
  for (let y = 0; y < patch.height; y++) {
    const left = upperLeft + leftSlope * (y + 0.5);
    const slope = (upperRight + rightSlope * (y + 0.5) - left) / patch.width;
    let at = offsetOf(target, patch.x, patch.y + y);
    for (let x = 0; x < patch.width; x++, at += channels) {
      const band = (left + slope * (x + 0.5) + 0.5) | 0;
      if (band === 0) continue;
      pixels[at] += (RESPONSE[pixels[at]] * redShare * band) >> 10;
      pixels[at + 1] += (RESPONSE[pixels[at + 1]] * greenShare * band) >> 10;
      pixels[at + 2] += (RESPONSE[pixels[at + 2]] * blueShare * band) >> 10;
    }
  }
}

/** The pixel of a cell at which a node lies. */
const edge = (node: number, size: number): number => Math.floor((node * size) / NODES_PER_CELL);

/** Lights a floor, or a wall's face with the light at its foot. Column and row count from the area's corner. */
function lightCell(
  target: Canvas,
  { area, columns, nodes }: Lattice,
  column: number,
  row: number,
  isFace: boolean,
): void {
  const stride = columns * 3;
  const size = target.width / area.width;
  for (let across = 0; across < NODES_PER_CELL; across++) {
    const x = column * size + edge(across, size);
    const width = edge(across + 1, size) - edge(across, size);
    const first = row * NODES_PER_CELL * stride + (column * NODES_PER_CELL + across) * 3;
    if (isFace) {
      const [foot, top] = [first + NODES_PER_CELL * stride, toPixels(FACE_TOP, size)];
      lightPatch(target, { x, y: row * size + top, width, height: size - top }, nodes, foot, foot);
      continue;
    }
    for (let down = 0, upper = first; down < NODES_PER_CELL; down++, upper += stride) {
      const patch = {
        x,
        y: row * size + edge(down, size),
        width,
        height: edge(down + 1, size) - edge(down, size),
      };
      lightPatch(target, patch, nodes, upper, upper + stride);
    }
  }
}

export function paintLight(target: Canvas, scene: Scene, area: Area): void {
  const { level } = scene;
  const [columns, rows] = [area.width * NODES_PER_CELL + 1, area.height * NODES_PER_CELL + 1];
  const lattice = {
    area,
    columns,
    nodes: new Uint8Array(columns * rows * 3),
    reached: new Uint8Array(area.width * area.height),
  };
  const isWall = masonryOf(scene);
  for (const cell of cellsIn(
    level,
    area,
    LIGHT_REACH,
    ({ sprite }) => sprite !== 'floor' && sprite !== 'wall',
  )) {
    const glow = glowAt(scene, cell);
    if (!glow) continue;
    const [x, y] = [cellX(level, cell), cellY(level, cell)];
    shine(lattice, isWall, x + 0.5, y + 0.5, glow);
    markReach(lattice, x - area.x, y - area.y, Math.min(Math.ceil(glow.radius), LIGHT_REACH));
  }
  const { reached } = lattice;
  const hasFaces = scene.atlas.skin?.faces ?? true;
  for (let at = reached.indexOf(1); at !== -1; at = reached.indexOf(1, at + 1)) {
    const [column, row] = [at % area.width, Math.floor(at / area.width)];
    const isFace = isWall(area.x + column, area.y + row);
    if (!isFace || (hasFaces && !isWall(area.x + column, area.y + row + 1)))
      lightCell(target, lattice, column, row, isFace);
  }
}
