import { cellAt, NO_CELL, tileAt, type Cell } from '../level/level.ts';
import { isSolid } from '../level/rules.ts';
import { FIRST_CIRCUIT } from '../level/wiring.ts';
import { volleyOf, BOSS, type Boss } from '../mechanics/boss/play.ts';
import { centreOf, laneOf, type Point } from '../sim/geometry.ts';
import { canLeave, nextStep } from '../sim/goals.ts';
import { canBeHurt } from '../sim/hero.ts';
import { spikePhaseAt } from '../mechanics/spikes/play.ts';
import { CELL } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { FRAME_SIDE, Sprite, type Image, type Position } from '../turn/index.ts';
import * as shapes from './shapes.ts';
import { CELL_SIDE } from './shapes.ts';
import { STATUS_TOP } from './status-bar.ts';

const COLUMNS = FRAME_SIDE / CELL_SIDE;
const ROWS = STATUS_TOP / CELL_SIDE;

/** The cell at the frame's top-left corner: it follows the hero, stays inside a large map and centres a small one. */
export function cornerCell({ level, hero }: World): Position {
  const along = (at: number, size: number, shown: number): number =>
    size <= shown ? (size - shown) >> 1 : Math.min(Math.max(laneOf(at) - shown / 2, 0), size - shown);
  return { x: along(hero.x, level.width, COLUMNS), y: along(hero.y, level.height, ROWS) };
}

function wiredShapes(circuit: number): (typeof shapes.WIRED)[number] {
  return shapes.WIRED[(circuit - FIRST_CIRCUIT) % shapes.WIRED.length];
}

/** Nothing for floor, and for decoration, which makes no difference to play. */
function shapeOfCell(world: World, cell: Cell): Image | undefined {
  const { level, wiring } = world;
  if (cell === NO_CELL) return shapes.BEYOND_THE_MAP;
  const { role, solid } = tileAt(level, cell);
  if (role === 'floor') return undefined;
  if (role === 'wall') return shapes.WALL;
  if (role === 'spikes') return shapes.SPIKES[spikePhaseAt(world.tick)];
  if (role === 'gate')
    return isSolid(wiring, world.open, cell) ? wiredShapes(wiring.locks[cell]).gate : undefined;
  if (cell === level.exit) return canLeave(world) ? shapes.OPEN_EXIT : shapes.SHUT_EXIT;
  if (cell === level.key) return world.keyHeld ? undefined : shapes.KEY;
  const trigger = wiring.triggerAt.get(cell);
  if (trigger)
    return world.fired.has(cell) ? shapes.SPENT_TRIGGER : wiredShapes(trigger.circuit)[trigger.role];
  return solid ? shapes.SOLID_PROP : undefined;
}

function centredOn({ x, y }: Point, image: Image): Sprite {
  const pixel = (units: number, size: number): number => Math.round((units * CELL_SIDE) / CELL - size / 2);
  return new Sprite(image, { x: pixel(x, image.width), y: pixel(y, image.height) });
}

function bossSprites(boss: Boss | null): Sprite[] {
  if (!boss || boss.state === 'dead') return [];
  const body = centredOn(boss, shapes.BOSS[boss.state]);
  if (boss.state !== 'wind-up' && boss.state !== 'aim') return [body];
  const dot = shapes.TELEGRAPH[boss.state];
  const lines = boss.state === 'aim' ? volleyOf(boss) : [{ x: boss.aimX, y: boss.aimY }];
  const dots = lines.flatMap(({ x, y }) =>
    Array.from({ length: BOSS.dashTicks / 3 + 2 }, (_, index) =>
      centredOn({ x: boss.x + x * index * 3, y: boss.y + y * index * 3 }, dot),
    ),
  );
  return [...dots, body];
}

/** While the next thing to do is out of view, a mark at the edge shows which way it lies. */
function pointerSprites(world: World, corner: Position): Sprite[] {
  const goal = nextStep(world);
  if (!goal) return [];
  const place = goal.kind === 'boss' && world.boss ? world.boss : centreOf(world.level, goal.cell);
  const column = laneOf(place.x);
  const row = laneOf(place.y);
  const x = Math.min(Math.max(column, corner.x), corner.x + COLUMNS - 1);
  const y = Math.min(Math.max(row, corner.y), corner.y + ROWS - 1);
  return x === column && y === row
    ? []
    : [new Sprite(shapes.POINTER, { x: x * CELL_SIDE, y: y * CELL_SIDE })];
}

/** What is in view, back to front, placed in the level's own pixels. */
export function spritesOf(world: World): Sprite[] {
  const { hero } = world;
  const corner = cornerCell(world);
  const sprites: Sprite[] = [];
  for (let y = corner.y; y < corner.y + ROWS; y++) {
    for (let x = corner.x; x < corner.x + COLUMNS; x++) {
      const image = shapeOfCell(world, cellAt(world.level, x, y));
      if (image) sprites.push(new Sprite(image, { x: x * CELL_SIDE, y: y * CELL_SIDE }));
    }
  }
  // Drawn square on its cell, as a step leaves it a pixel or so off the middle.
  const onCell = { x: laneOf(hero.x) * CELL_SIDE, y: laneOf(hero.y) * CELL_SIDE };
  return sprites.concat(
    pointerSprites(world, corner),
    bossSprites(world.boss),
    world.chasers.map((chaser) => centredOn(chaser, shapes.CHASER)),
    world.shots.map((shot) => centredOn(shot, shot.byBoss ? shapes.BOSS_SHOT : shapes.HERO_SHOT)),
    new Sprite(shapes.HERO[canBeHurt(hero) ? 'exposed' : 'safe'][hero.facing], onCell),
  );
}
