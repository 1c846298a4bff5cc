import { PALETTE } from '../../art/palette.ts';
import { toArt } from '../../scene/scene.ts';
import { volleyOf, BOSS, type Boss } from '../../mechanics/boss/play.ts';
import { moveBody, overlapsSolid } from '../../sim/collision.ts';
import type { Point } from '../../sim/geometry.ts';
import { FULL_RATE, SHOT } from '../../sim/tuning.ts';
import type { World } from '../../sim/world.ts';
import { along, directionTo, distanceBetween, drawDot, fillHull } from '../figures.ts';
import type { Pen } from '../pen.ts';
import { mixPoints, pointToArt } from '../space.ts';

const WARNINGS = {
  'wind-up': { colour: PALETTE.R, ticks: BOSS.windUpTicks },
  aim: { colour: PALETTE.y, ticks: BOSS.aimTicks },
};

const CHEVRON_GAP = 14;
const CHEVRON_SPAN = 9;
const DOT_GAP = 5;

export interface Warning {
  readonly colour: number;
  /** From 0 to 1, when the attack comes. */
  readonly progress: number;
}

export function warningOf({ state, timer }: Boss): Warning | undefined {
  if (state !== 'wind-up' && state !== 'aim') return undefined;
  const { colour, ticks } = WARNINGS[state];
  return { colour, progress: 1 - timer / (ticks * FULL_RATE) };
}

/** Where the dash that is being wound up will stop. */
export function dashEnd(world: World, boss: Boss): Point {
  const body = { x: boss.x, y: boss.y };
  for (let tick = 0; tick < BOSS.dashTicks && !boss.stuck; tick++) {
    const { x, y } = body;
    moveBody(world, body, BOSS.half, boss.aimX, boss.aimY);
    if (body.x !== x + boss.aimX || body.y !== y + boss.aimY) break;
  }
  return body;
}

/** Where a shot that misses will end. */
export function shotEnd(world: World, from: Point, stride: Point): Point {
  let end = along(from, stride, 1);
  for (let tick = 1; tick < SHOT.lifeTicks && !overlapsSolid(world, end.x, end.y, SHOT.half); tick++) {
    end = along(end, stride, 1);
  }
  return end;
}

function cornersOfBody({ x, y }: Point): Point[] {
  const half = toArt(BOSS.half);
  return [-half, half].flatMap((dx) => [-half, half].map((dy) => ({ x: x + dx, y: y + dy })));
}

function drawChevron(pen: Pen, tip: Point, direction: Point, alpha: number): void {
  const across = { x: -direction.y, y: direction.x };
  for (let offset = -CHEVRON_SPAN; offset <= CHEVRON_SPAN; offset += 1.5) {
    drawDot(pen, along(along(tip, across, offset), direction, -Math.abs(offset)), 2, PALETTE.T, alpha);
  }
}

/** All the floor that its body will cross, filling up as the dash nears. */
function drawLane(pen: Pen, world: World, boss: Boss, { colour, progress }: Warning): void {
  const from = pointToArt(boss);
  const to = pointToArt(dashEnd(world, boss));
  const start = cornersOfBody(from);
  fillHull(pen, [...start, ...cornersOfBody(to)], colour, 0.28);
  fillHull(pen, [...start, ...cornersOfBody(mixPoints(from, to, progress))], colour, 0.3);
  const direction = directionTo({ x: 0, y: 0 }, { x: boss.aimX, y: boss.aimY });
  const length = distanceBetween(from, to);
  for (let distance = length; distance > CHEVRON_GAP; distance -= CHEVRON_GAP) {
    drawChevron(pen, along(from, direction, distance + CHEVRON_GAP / 2), direction, 0.35 + 0.5 * progress);
  }
}

function drawSightLines(pen: Pen, world: World, boss: Boss, { colour, progress }: Warning): void {
  const from = pointToArt(boss);
  for (const stride of volleyOf(boss)) {
    const to = pointToArt(shotEnd(world, boss, stride));
    const length = distanceBetween(from, to);
    const direction = directionTo(from, to);
    for (let distance = 0; distance < length; distance += DOT_GAP) {
      const isCharged = distance < length * progress;
      drawDot(pen, along(from, direction, distance), isCharged ? 3 : 2, colour, isCharged ? 0.95 : 0.5);
    }
  }
}

/** Shows on the floor where the boss's next attack will go. The two differ in shape as well as colour. */
export function drawTelegraph(pen: Pen, world: World): void {
  const { boss } = world;
  const warning = boss && warningOf(boss);
  if (warning) (boss.state === 'aim' ? drawSightLines : drawLane)(pen, world, boss, warning);
}
