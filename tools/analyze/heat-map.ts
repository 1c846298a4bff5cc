// The route over the preview, coloured by how often each cell is walked.
import { createBitmap, paste, type Bitmap, type Rgb } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { cellAt, cellX, cellY, type Cell, type Level } from '../../game/level/level.ts';
import { inputsOf } from '../../game/replay/replay.ts';
import type { Scene } from '../../game/scene/scene.ts';
import { cellUnder } from '../../game/sim/geometry.ts';
import { step } from '../../game/sim/step.ts';
import { createWorld } from '../../game/sim/world.ts';
import { widthOf, write } from '../preview/font.ts';
import { renderPreview } from '../preview/preview.ts';
import { openBitmap, openImage, toBitmap, toPng } from '../preview/raster.ts';
import { fill, trace, type Spot, type Stroke } from '../preview/strokes.ts';
import { verifyLevel } from '../solve/verify-level.ts';
import { surroundingsOf, visitsOf, walkOf } from './core/walk.ts';

const LONGEST_SIDE = 2048;
const MOVES_BETWEEN_ARROWS = 5;
const HEAT = [
  { colour: PALETTE.c, label: 'WALKED ONCE' },
  { colour: PALETTE.y, label: 'TWICE' },
  { colour: PALETTE.O, label: '3 TIMES' },
  { colour: PALETTE.i, label: 'MORE' },
];
const LEGEND = { height: 40, width: 760, top: 13, scale: 2 };

/** Where the bot lost health in its win, or else where its runs ended in death, and what the legend calls that. */
function botsMarks(level: Level): { cells: Cell[]; label: string } {
  const { runs } = verifyLevel(level);
  const replay = runs.find(({ won }) => won)?.replay;
  if (!replay) {
    const cells = runs.flatMap(({ ending, endedAt }) =>
      ending === 'died' ? cellAt(level, ...endedAt!) : [],
    );
    return { cells, label: cells.length > 0 ? 'THE BOT DIED' : 'THE BOT DID NOT WIN' };
  }
  const world = createWorld(level, replay.hero, replay.seed);
  const cells: Cell[] = [];
  for (const input of inputsOf(replay))
    if (step(world, input).some(({ type }) => type === 'hero-hit')) cells.push(cellUnder(level, world.hero));
  return { cells, label: cells.length > 0 ? 'THE BOT WAS HURT' : 'THE BOT WON UNHURT' };
}

/** Mixes a colour into a square. */
function tint({ pixels, width }: Bitmap, { x, y }: Spot, size: number, colour: Rgb, share: number): void {
  for (let row = y; row < y + size; row++)
    for (let at = (row * width + x) * 4; at < (row * width + x + size) * 4; at += 4)
      for (let channel = 0; channel < 3; channel++)
        pixels[at + channel] += share * (((colour >> (16 - 8 * channel)) & 255) - pixels[at + channel]);
}

function cross(picture: Bitmap, { x, y }: Spot, arm: number): void {
  const arms = [-arm, arm].map((side) => ({
    from: { x: x - arm, y: y - side },
    to: { x: x + arm, y: y + side },
  }));
  for (const line of arms) trace(picture, 0, { ...line, colour: PALETTE.w }, 7);
  for (const line of arms) trace(picture, 0, { ...line, colour: PALETTE.R }, 3);
}

/** A head halfway along a move. */
function arrow(picture: Bitmap, { from, to, colour }: Stroke, pen: number): void {
  const tip = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const [dx, dy] = [to.x - from.x, to.y - from.y].map((way) => Math.sign(way) * 2 * pen);
  const ends = [-1, 1].map((side) => ({ x: tip.x - dx + side * dy, y: tip.y - dy + side * dx }));
  for (const end of ends) trace(picture, 0, { from: tip, to: end, colour }, pen);
}

function paintLegend(picture: Bitmap, bot: string, hasCrosses: boolean): void {
  const y = picture.height - LEGEND.height + LEGEND.top;
  let x = 12;
  for (const { colour, label } of HEAT) {
    fill(picture, x, y, 14, 14, colour);
    write(picture, label, x + 20, y, LEGEND.scale, PALETTE.l);
    x += 40 + widthOf(label) * LEGEND.scale;
  }
  x = picture.width - 12 - widthOf(bot) * LEGEND.scale;
  write(picture, bot, x, y, LEGEND.scale, PALETTE.l);
  if (hasCrosses) cross(picture, { x: x - 18, y: y + 7 }, 6);
}

/** A PNG. Floor that the route does not need is darkened. */
export async function heatMap(scene: Scene): Promise<Buffer> {
  const { level } = scene;
  const side = Math.max(level.width, level.height);
  const room = Math.floor(LONGEST_SIDE / side);
  const zoom = Math.min(Math.floor(room / ART_CELL), side * 4 * ART_CELL <= LEGEND.width ? 4 : 2);
  const tile = zoom > 0 ? zoom * ART_CELL : room;
  const map = await toBitmap(await openImage(await renderPreview(scene, { tile })));
  const picture = createBitmap(Math.max(map.width, LEGEND.width), map.height + LEGEND.height);
  const left = (picture.width - map.width) >> 1;
  // Only what the map leaves bare.
  fill(picture, 0, 0, left, map.height, PALETTE.k);
  fill(picture, left + map.width, 0, picture.width, map.height, PALETTE.k);
  fill(picture, 0, map.height, picture.width, LEGEND.height, PALETTE.k);
  paste(picture, left, 0, map);
  const corner = (cell: Cell, inset = 0): Spot => ({
    x: left + cellX(level, cell) * tile + inset,
    y: cellY(level, cell) * tile + inset,
  });
  const middle = (cell: Cell): Spot => corner(cell, tile >> 1);

  const walk = walkOf(level) ?? [];
  const visits = visitsOf(level);
  const heatOf = (count: number): Rgb => HEAT[Math.min(count, HEAT.length) - 1].colour;
  if (walk.length > 0)
    for (const cell of surroundingsOf(level).unneeded) tint(picture, corner(cell), tile, PALETTE.k, 0.45);
  for (const cell of new Set(walk))
    tint(picture, corner(cell), tile, heatOf(visits[cell]), tile < 8 ? 1 : 0.35);
  for (let move = 1; move < walk.length && tile >= 8; move++) {
    const colour = heatOf(Math.min(visits[walk[move - 1]], visits[walk[move]]));
    const [from, to] = [middle(walk[move - 1]), middle(walk[move])];
    const pen = Math.min(4, tile >> 3);
    trace(picture, 0, { from, to, colour }, pen);
    // Where it goes both ways, an arrow would mislead.
    if (move % MOVES_BETWEEN_ARROWS === 2 && visits[walk[move]] === 1)
      arrow(picture, { from, to, colour }, pen);
  }
  const bot = botsMarks(level);
  for (const cell of bot.cells) cross(picture, middle(cell), Math.max(5, tile >> 2));
  if (walk.length > 0) paintLegend(picture, bot.label, bot.cells.length > 0);
  else write(picture, 'NO ROUTE TO SHOW', 12, map.height + LEGEND.top, LEGEND.scale, PALETTE.l);
  return toPng((await openBitmap(picture)).removeAlpha());
}
