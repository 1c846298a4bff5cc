import { ART_CELL } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import { propGlow } from '../../art/props/glow.ts';
import { tileAt, variantAt } from '../../level/level.ts';
import type { Thing } from '../../scene/things.ts';
import type { Point } from '../../sim/geometry.ts';
import { canLeave } from '../../sim/goals.ts';
import { drawDot } from '../figures.ts';
import { sway, type Drawing } from '../effects.ts';
import { middleOfCell } from '../space.ts';

/** Steady light is baked into the map. A room full of torches flickers only in part, as glows are slow to draw. */
const MOST_FLICKERS = 24;
const MOTE_SECONDS = 1.6;

/** Specks that drift up and fade, over and over. */
function drawMotes(drawing: Drawing, from: Point, count: number, colour: number, seed: number): void {
  const { pen, effects } = drawing;
  for (let mote = 0; mote < count; mote++) {
    const time = effects.now / MOTE_SECONDS + mote / count + seed * 0.37;
    const age = time % 1;
    const drift = Math.sin(Math.floor(time) * 12.9 + mote * 2.4) * 6 + Math.sin(time * 9);
    drawDot(pen, { x: from.x + drift * Math.sqrt(age), y: from.y - 3 - age * 18 }, 1, colour, 2 * (1 - age));
  }
}

function drawFlickers(drawing: Drawing, things: readonly Thing[]): void {
  const { level } = drawing.world;
  let left = MOST_FLICKERS;
  for (const { cell } of things) {
    const glow = propGlow(tileAt(level, cell).sprite, variantAt(level, cell));
    if (!glow) continue;
    const flicker = 0.6 * sway(drawing, 1.1, cell) + 0.4 * sway(drawing, 2.9, 3 * cell);
    const middle = middleOfCell(level, cell);
    const radius = (glow.radius * ART_CELL) / 2 + 1.5 * flicker;
    drawing.pen.glow(middle, radius, glow.colour, 0.17 + 0.07 * flicker);
    drawMotes(drawing, middle, 2, glow.colour, cell);
    if (--left === 0) return;
  }
}

/** Flickering flames, and a shine on what the hero should go to. */
export function drawLights(drawing: Drawing, things: readonly Thing[]): void {
  const { pen, world, effects } = drawing;
  if (effects.isCalm()) return;
  const { level } = world;
  if (drawing.scene.atlas.skin?.light ?? true) drawFlickers(drawing, things);
  for (const { cell } of things) {
    if (cell !== level.key && !(cell === level.exit && canLeave(world))) continue;
    const middle = middleOfCell(level, cell);
    const isKey = cell === level.key;
    pen.glow(middle, isKey ? 18 : 30, isKey ? PALETTE.y : PALETTE.G, 0.28 + 0.08 * sway(drawing, 0.7));
    drawMotes(drawing, middle, isKey ? 3 : 7, PALETTE.w, cell);
  }
}
