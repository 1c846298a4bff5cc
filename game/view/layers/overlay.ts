import type { Rect } from '../../art/bitmap.ts';
import { VOID } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import { thingPlacements } from '../../scene/things.ts';
import { activeAbility } from '../../sim/abilities.ts';
import type { Point } from '../../sim/geometry.ts';
import { hides } from '../../level/details.ts';
import { pointerTo, type Beacon } from '../beacons.ts';
import { along, directionTo, drawArrow, drawRing } from '../figures.ts';
import { FADE_TICKS, sway, type Drawing } from '../effects.ts';
import { areaOfCell, middleOf, middleOfCell } from '../space.ts';

const OPENING_SECONDS = 0.4;
const HURT_SECONDS = 0.45;

/** Colours the edges of the screen. */
export function drawVignette({ pen, world, effects }: Drawing): void {
  const tint = (colour: number, alpha: number): void =>
    pen.shape('vignette', middleOf(pen.sight), colour, alpha, pen.sight);
  if (activeAbility(world.hero) === 'slow')
    tint(PALETTE.B, 0.3 * Math.min(1, world.hero.abilityFor / FADE_TICKS));
  if (world.status === 'lost') tint(PALETTE.m, 0.8);
  else if (!effects.isCalm()) tint(PALETTE.r, 0.55 * (1 - effects.progress('hero hit', HURT_SECONDS)));
}

export function drawFadeIn({ pen, effects }: Drawing): void {
  const { x, y, width, height } = pen.sight;
  if (!effects.isCalm())
    pen.box(x, y, width + 1, height + 1, VOID, 1 - effects.progress('start', OPENING_SECONDS));
}

/** A picture of what has opened, with an arrow towards it. */
function drawPointer(drawing: Drawing, { cell, colour, isQuiet }: Beacon, at: Point, alpha: number): void {
  const { pen, scene, world } = drawing;
  const target = middleOfCell(scene.level, cell);
  const direction = directionTo(at, target);
  const reach = 15 + 1.5 * sway(drawing, 2);
  drawArrow(pen, along(at, direction, reach - 1.5), direction, 17, PALETTE.k, alpha);
  drawArrow(pen, along(at, direction, reach), direction, 13, colour, alpha);
  pen.shape('disc', at, PALETTE.k, alpha);
  pen.shape('bubble', at, colour, alpha);
  // An open gate is hardly there, so a gate is shown as it was.
  const moment = isQuiet || cell === scene.level.exit ? world : undefined;
  for (const { frame, x, y } of thingPlacements(scene, areaOfCell(scene.level, cell), moment))
    pen.place({ frame, x: x + at.x - target.x, y: y + at.y - target.y, alpha });
}

/** `clear` is the part of the map that is on screen and under no panel. */
export function drawBeacons(drawing: Drawing, beacons: readonly Beacon[], clear: Rect): void {
  const { pen, scene, world } = drawing;
  const mayPoint = !hides(scene.details, 'needle');
  for (const beacon of beacons) {
    const alpha = Math.min(1, (beacon.lastTick - world.tick) / FADE_TICKS);
    const target = middleOfCell(world.level, beacon.cell);
    const pointer = pointerTo(target, clear);
    if (pointer && mayPoint) drawPointer(drawing, beacon, pointer, alpha);
    if (!pointer && !beacon.isQuiet)
      drawRing(pen, target, 18 + 2 * sway(drawing, 1.5), beacon.colour, 0.5 * alpha);
  }
}
