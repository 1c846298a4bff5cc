import { isBossAwake, BOSS } from '../mechanics/boss/play.ts';
import { SPIKE_CYCLE_TICKS, spikePhaseAt } from '../mechanics/spikes/play.ts';
import { HEROES } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { NO_CELL } from '../level/level.ts';
import { COLOUR, drawOnFrame, FRAME_SIDE, Sprite, type Frame, type Position } from '../turn/index.ts';
import { KEY, MISSING_KEY, SPIKE_COLOURS } from './shapes.ts';

/** The rows from here down belong to the bar. */
export const STATUS_TOP = 56;

interface Box extends Position {
  readonly width: number;
  readonly height: number;
}

const HEALTH: Box = { x: 1, y: 57, width: 30, height: 2 };
const BOSS_HEALTH: Box = { x: 33, y: 57, width: 30, height: 2 };
const ABILITY_METER: Box = { x: 1, y: 60, width: 20, height: 3 };
const KEY_SLOT: Position = { x: 25, y: 60 };
const SPIKE_CLOCK: Box = { x: 33, y: 60, width: 30, height: 3 };

/** With a pixel to spare all round. */
export function isOnAbilityMeter({ x, y }: Position): boolean {
  const meter = ABILITY_METER;
  return x >= meter.x - 1 && x <= meter.x + meter.width && y >= meter.y - 1 && y <= meter.y + meter.height;
}

function fill(frame: Frame, { x, y, width, height }: Box, colour: number): void {
  for (let row = y; row < y + height; row++)
    frame.fill(colour, row * FRAME_SIDE + x, row * FRAME_SIDE + x + width);
}

function drawMeter(frame: Frame, box: Box, share: number, colour: number): void {
  fill(frame, box, COLOUR.charcoal);
  fill(frame, { ...box, width: Math.ceil(share * box.width) }, colour);
}

function drawAbility(frame: Frame, { hero }: World): void {
  const { abilityTicks, cooldownTicks } = HEROES[hero.id];
  if (hero.abilityFor > 0) drawMeter(frame, ABILITY_METER, hero.abilityFor / abilityTicks, COLOUR.white);
  else
    drawMeter(
      frame,
      ABILITY_METER,
      1 - hero.cooldown / cooldownTicks,
      hero.cooldown ? COLOUR.darkGrey : COLOUR.blue,
    );
}

/** The whole cycle from left to right, with a white hand at the present. */
function drawSpikeClock(frame: Frame, tick: number): void {
  const ticksPerPixel = SPIKE_CYCLE_TICKS / SPIKE_CLOCK.width;
  const hand = Math.floor((tick % SPIKE_CYCLE_TICKS) / ticksPerPixel);
  for (let column = 0; column < SPIKE_CLOCK.width; column++) {
    const colour = column === hand ? COLOUR.white : SPIKE_COLOURS[spikePhaseAt(column * ticksPerPixel)];
    for (let row = 0; row < SPIKE_CLOCK.height; row++)
      frame[(SPIKE_CLOCK.y + row) * FRAME_SIDE + SPIKE_CLOCK.x + column] = colour;
  }
}

export function drawStatusBar(frame: Frame, world: World): void {
  const { hero, boss, level } = world;
  frame.fill(COLOUR.black, STATUS_TOP * FRAME_SIDE);
  drawMeter(frame, HEALTH, hero.health / HEROES[hero.id].health, COLOUR.red);
  if (boss)
    drawMeter(
      frame,
      BOSS_HEALTH,
      boss.health / BOSS.health,
      isBossAwake(boss) ? COLOUR.magenta : COLOUR.maroon,
    );
  drawAbility(frame, world);
  if (level.key !== NO_CELL) drawOnFrame(frame, new Sprite(world.keyHeld ? KEY : MISSING_KEY, KEY_SLOT));
  drawSpikeClock(frame, world.tick);
}
