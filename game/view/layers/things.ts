import { ART_CELL } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import { roleAt, type Cell } from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { isSolid } from '../../level/rules.ts';
import { FIRST_CIRCUIT } from '../../level/wiring.ts';
import { circuitStyle } from '../../scene/circuits.ts';
import { thingPlacements, type Thing } from '../../scene/things.ts';
import { spikePhaseAt } from '../../mechanics/spikes/play.ts';
import { PLATE } from '../../mechanics/gates/play.ts';
import { drawRing } from '../figures.ts';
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
