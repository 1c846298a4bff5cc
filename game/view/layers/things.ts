// What stays in its cell: how it opens, shuts and shines.
import { ART_CELL } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import { propGlow } from '../../art/props/glow.ts';
import { roleAt, tileAt, variantAt, type Cell } from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { isSolid } from '../../level/rules.ts';
import { FIRST_CIRCUIT } from '../../level/wiring.ts';
import { circuitStyle } from '../../scene/circuits.ts';
import { thingPlacements, type Thing } from '../../scene/things.ts';
import type { Point } from '../../sim/geometry.ts';
import { canLeave } from '../../sim/goals.ts';
import { spikePhaseAt } from '../../mechanics/spikes/play.ts';
import { PLATE } from '../../mechanics/gates/play.ts';
import { drawDot, drawRing } from '../figures.ts';
import { sway, type Drawing } from '../effects.ts';
import { areaOfCell, middleOfCell } from '../space.ts';

const GATE_SECONDS = 0.7;
const EXIT_SECONDS = 0.8;
/** A door or a shutter is within reach, and must not keep the player waiting. */
const BARRIER_SECONDS = 0.25;

/** How far a cell has come in opening or shutting. It is 1 for whatever is not on the move. */
function progressOf({ world, effects }: Drawing, cell: Cell): number {
  if (cell === world.level.exit) return effects.progress('exit-opened', EXIT_SECONDS);
  const circuit = world.wiring.locks[cell];
  if (circuit < FIRST_CIRCUIT) return 1;
  const seconds = ROLES[roleAt(world.level, cell)].barrier ? BARRIER_SECONDS : GATE_SECONDS;
  return effects.progress(`circuit ${circuit}`, seconds);
}

/** A cell as it looks when it is open, or shut. */
function lookOf({ scene, world }: Drawing, cell: Cell, isOpen: boolean): Thing[] {
  const area = areaOfCell(scene.level, cell);
  if (cell === scene.level.exit) return thingPlacements(scene, area, isOpen ? world : undefined);
  const open = world.open.with(world.wiring.locks[cell], Number(isOpen));
  return thingPlacements(scene, area, { ...world, open });
}

/** Over the open cell the shut one rattles down into the floor, or springs up from it. */
function drawMoving(drawing: Drawing, cell: Cell, progress: number): void {
  const { pen, world } = drawing;
  const share = isSolid(world.wiring, world.open, cell) ? (1 - progress) ** 2 : progress ** 2;
  const [body, ...badges] = lookOf(drawing, cell, false);
  for (const thing of lookOf(drawing, cell, true)) pen.place(thing);
  if (body) pen.place({ ...body, x: body.x + sway(drawing, 14) / 2, alpha: 1 }, share);
  for (const badge of badges) pen.place({ ...badge, y: badge.y + share * ART_CELL, alpha: 1 - 3 * share });
}

function animated(drawing: Drawing, thing: Thing): Thing {
  const { level, tick } = drawing.world;
  if (thing.cell === level.key) return { ...thing, y: thing.y + 1.5 * sway(drawing, 0.7) };
  const rattles = roleAt(level, thing.cell) === 'spikes' && spikePhaseAt(tick) === 'warning';
  return rattles ? { ...thing, x: thing.x + sway(drawing, 12) / 3 } : thing;
}

export function drawThings(drawing: Drawing, things: readonly Thing[]): void {
  things.forEach((thing, index) => {
    const progress = progressOf(drawing, thing.cell);
    if (progress === 1) drawing.pen.place(animated(drawing, thing));
    else if (things[index - 1]?.cell !== thing.cell) drawMoving(drawing, thing.cell, progress);
  });
}

/** A ring that closes as a plate is held down. It is wider than the hero, who hides the plate. */
export function drawPlateProgress({ pen, world }: Drawing): void {
  const { level, wiring } = world;
  for (const { cell, ticks } of world.plates) {
    const trigger = wiring.triggerAt.get(cell);
    if (!trigger) continue;
    const middle = middleOfCell(level, cell);
    drawRing(pen, middle, 13, PALETTE.k, 0.5);
    drawRing(pen, middle, 13, circuitStyle(level, trigger.circuit).colour, 1, ticks / PLATE.tripTicks);
  }
}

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
