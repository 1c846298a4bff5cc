// The route over the preview, coloured by how often each cell is walked.
import { createBitmap, type Bitmap } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { cellX, cellY, type Cell, type Level } from '../../game/level/level.ts';
import { inputsOf } from '../../game/replay/replay.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { cellUnder } from '../../game/sim/geometry.ts';
import { step } from '../../game/sim/step.ts';
import { createWorld } from '../../game/sim/world.ts';
import { widthOf, write } from '../preview/font.ts';
import { renderPreview } from '../preview/preview.ts';
import { openBitmap, openImage, toBitmap, toPng } from '../preview/raster.ts';
import { fill, trace } from '../preview/strokes.ts';
import { verifyLevel } from '../solve/verify-level.ts';
import { surroundingsOf, visitsOf, walkOf } from './core/walk.ts';

const LONGEST_SIDE = 2048;
const HEAT = [
  { colour: PALETTE.c, label: 'WALKED ONCE' },
  { colour: PALETTE.y, label: 'TWICE' },
  { colour: PALETTE.O, label: '3 TIMES' },
  { colour: PALETTE.i, label: 'MORE' },
];
const LEGEND = { height: 40, width: 720, scale: 2 };

/** Where the bot lost health in its win, or else where its last run ended in death. */
function hurtCells(level: Level): Cell[] {
  const { runs } = verifyLevel(level);
  const replay = runs.find(({ won }) => won)?.replay;
  if (!replay)
    return runs.flatMap(({ ending, endedAt }) =>
      ending === 'died' ? endedAt![1] * level.width + endedAt![0] : [],
    );
  const world = createWorld(level, replay.hero, replay.seed);
  const cells: Cell[] = [];
  for (const input of inputsOf(replay))
    if (step(world, input).some(({ type }) => type === 'hero-hit')) cells.push(cellUnder(level, world.hero));
  return cells;
}

/** Mixes a colour into a square. */
function tint(
  { pixels, width }: Bitmap,
  left: number,
  top: number,
  size: number,
  colour: number,
  share: number,
): void {
  for (let y = top; y < top + size; y++)
    for (let at = (y * width + left) * 4; at < (y * width + left + size) * 4; at += 4)
      for (let channel = 0; channel < 3; channel++)
        pixels[at + channel] += share * (((colour >> (16 - 8 * channel)) & 255) - pixels[at + channel]);
}

function cross(picture: Bitmap, x: number, y: number, arm: number): void {
  for (const [pen, colour] of [
    [7, PALETTE.w],
    [3, PALETTE.R],
  ])
    // prettier-ignore
    for (const side of [-arm, arm])
      trace(picture, 0, { from: { x: x - arm, y: y - side }, to: { x: x + arm, y: y + side }, colour }, pen);
}

function paintLegend(picture: Bitmap, isHurt: boolean): void {
  const y = picture.height - LEGEND.height + 13;
  let x = 12;
  for (const { colour, label } of HEAT) {
    fill(picture, x, y, 14, 14, colour);
    write(picture, label, x + 20, y, LEGEND.scale, PALETTE.l);
    x += 40 + widthOf(label) * LEGEND.scale;
  }
  if (isHurt) cross(picture, x + 6, y + 7, 6);
  write(picture, isHurt ? 'BOT HURT' : 'BOT UNHURT', x + (isHurt ? 24 : 0), y, LEGEND.scale, PALETTE.l);
}

/** A PNG. Floor that the route does not need is darkened. */
export async function heatMap(scene: Scene): Promise<Buffer> {
  const { level } = scene;
  const room = Math.floor(LONGEST_SIDE / Math.max(level.width, level.height));
  const tile = room >= 2 * ART_CELL ? 2 * ART_CELL : Math.min(ART_CELL, room);
  const map = await toBitmap(await openImage(await renderPreview(scene, { tile })));
  const corner = (cell: Cell): [number, number] => [cellX(level, cell) * tile, cellY(level, cell) * tile];
  const walk = walkOf(level) ?? [];
  const visits = visitsOf(level);
  const heatOf = (count: number): number => HEAT[Math.min(count, HEAT.length) - 1].colour;
  if (walk.length > 0)
    for (const cell of surroundingsOf(level).unneeded) tint(map, ...corner(cell), tile, PALETTE.k, 0.45);
  for (const cell of new Set(walk))
    tint(map, ...corner(cell), tile, heatOf(visits[cell]), tile < 8 ? 1 : 0.35);

  const picture = createBitmap(Math.max(map.width, LEGEND.width), map.height + LEGEND.height);
  fill(picture, 0, 0, picture.width, picture.height, PALETTE.k);
  const left = (picture.width - map.width) >> 1;
  for (let y = 0; y < map.height; y++)
    picture.pixels.set(
      map.pixels.subarray(y * map.width * 4, (y + 1) * map.width * 4),
      (y * picture.width + left) * 4,
    );
  const middle = (cell: Cell): { x: number; y: number } => ({
    x: left + corner(cell)[0] + (tile >> 1),
    y: corner(cell)[1] + (tile >> 1),
  });
  for (let move = 1; move < walk.length && tile >= 8; move++) {
    const colour = heatOf(Math.min(visits[walk[move - 1]], visits[walk[move]]));
    trace(picture, 0, { from: middle(walk[move - 1]), to: middle(walk[move]), colour }, tile >> 3);
  }
  const hurt = hurtCells(level);
  for (const cell of hurt) cross(picture, middle(cell).x, middle(cell).y, Math.max(5, tile >> 2));
  if (walk.length > 0) paintLegend(picture, hurt.length > 0);
  return toPng((await openBitmap(picture)).removeAlpha());
}
