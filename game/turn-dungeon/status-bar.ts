import type { Rect } from '../art/bitmap.ts';
import { LOOKS } from '../scene/looks.ts';
import { HEROES } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { COLOUR, FRAME_SIDE, type Frame, type Position } from '../turn/index.ts';
import { drawMeter } from './shapes.ts';

/** The rows from here down belong to the bar. */
export const STATUS_TOP = 56;

const OF_MECHANICS = LOOKS.flatMap((look) => look.drawStatus ?? []);

const HEALTH: Rect = { x: 1, y: 57, width: 30, height: 2 };
const ABILITY_METER: Rect = { x: 1, y: 60, width: 20, height: 3 };

/** With a pixel to spare all round. */
export function isOnAbilityMeter({ x, y }: Position): boolean {
  const meter = ABILITY_METER;
  return x >= meter.x - 1 && x <= meter.x + meter.width && y >= meter.y - 1 && y <= meter.y + meter.height;
}

function drawAbility(frame: Frame, { hero }: World): void {
  const { abilityTicks, cooldownTicks } = HEROES[hero.id];
  const atRest = hero.cooldown > 0 ? COLOUR.darkGrey : COLOUR.blue;
  if (hero.abilityFor > 0) drawMeter(frame, ABILITY_METER, hero.abilityFor / abilityTicks, COLOUR.white);
  else drawMeter(frame, ABILITY_METER, 1 - hero.cooldown / cooldownTicks, atRest);
}

export function drawStatusBar(frame: Frame, world: World): void {
  const { hero } = world;
  frame.fill(COLOUR.black, STATUS_TOP * FRAME_SIDE);
  drawMeter(frame, HEALTH, hero.health / HEROES[hero.id].health, COLOUR.red);
  drawAbility(frame, world);
  for (const draw of OF_MECHANICS) draw(frame, world);
}
