import { ART_CELL } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import { roleAt, type Cell } from '../../level/level.ts';
import { circuitStyle } from '../../scene/circuits.ts';
import { thingPlacements, type Thing } from '../../scene/things.ts';
import { spikePhaseAt } from '../../mechanics/spikes/play.ts';
import { PLATE } from '../../mechanics/gates/play.ts';
import { drawRing } from '../figures.ts';
import { sway, type Drawing } from '../effects.ts';
import { areaOfCell, middleOfCell } from '../space.ts';

const GATE_SECONDS = 0.7;
const EXIT_SECONDS = 0.8;

/** How far a gate or the exit has come in opening. It is 1 for whatever is not on the move. */
function openingOf({ world, effects }: Drawing, cell: Cell): number {
  if (cell === world.level.exit) return effects.progress('exit-opened', EXIT_SECONDS);
  if (roleAt(world.level, cell) !== 'gate') return 1;
  return effects.progress(`circuit ${world.wiring.locks[cell]}`, GATE_SECONDS);
}

/** The cell as it looked when shut, rattling down into the floor. */
function drawSinking(drawing: Drawing, cell: Cell, progress: number): void {
  const { pen, scene } = drawing;
  const [body, ...badges] = thingPlacements(scene, areaOfCell(scene.level, cell));
  const share = progress ** 2;
  if (body) pen.sunken({ ...body, x: body.x + sway(drawing, 14) / 2 }, share);
  for (const badge of badges) pen.place({ ...badge, y: badge.y + share * ART_CELL, alpha: 1 - 3 * share });
}

function animated(drawing: Drawing, thing: Thing): Thing {
  const { level, tick } = drawing.world;
  if (thing.cell === level.key) return { ...thing, y: thing.y + 1.5 * sway(drawing, 0.7) };
  const rattles = roleAt(level, thing.cell) === 'spikes' && spikePhaseAt(tick) === 'warning';
  return rattles ? { ...thing, x: thing.x + sway(drawing, 12) / 3 } : thing;
}

export function drawThings(drawing: Drawing, things: readonly Thing[]): void {
  for (const thing of things) {
    drawing.pen.place(animated(drawing, thing));
    const progress = openingOf(drawing, thing.cell);
    if (progress < 1) drawSinking(drawing, thing.cell, progress);
  }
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
