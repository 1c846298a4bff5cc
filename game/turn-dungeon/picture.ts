import { cellAt, NO_CELL, roleAt, type Cell } from '../level/level.ts';
import { LOOKS, ROLE_LOOKS, whereIs } from '../scene/looks.ts';
import { laneOf } from '../sim/geometry.ts';
import { nextStep } from '../sim/goals.ts';
import { canBeHurt } from '../sim/hero.ts';
import type { Facing } from '../sim/input.ts';
import type { World } from '../sim/world.ts';
import { COLOUR, FRAME_SIDE, Sprite, type Image, type Position } from '../turn/index.ts';
import { BLOCK, CELL_SIDE, centredOn, shape } from './shapes.ts';
import { STATUS_TOP } from './status-bar.ts';

const COLUMNS = FRAME_SIDE / CELL_SIDE;
const ROWS = STATUS_TOP / CELL_SIDE;

const BEYOND_THE_MAP = shape(BLOCK, COLOUR.black);
const HERO_SHOT = shape('## ##', COLOUR.lightBlue);
const BOSS_SHOT = shape('## ##', COLOUR.orange);
const POINTER = shape('.#. #o# .#.', COLOUR.white);

function heroShapes(body: number): Record<Facing, Image> {
  const up = shape('.oo. #### #### ####', body, COLOUR.white);
  const turned = (rotation: number): Image => new Sprite(up, { transform: { rotation } }).image;
  return { up, right: turned(90), down: turned(180), left: turned(270) };
}

const HERO = { exposed: heroShapes(COLOUR.blue), safe: heroShapes(COLOUR.lightBlue) };

/** The cell at the frame's top-left corner: it follows the hero, stays inside a large map and centres a small one. */
export function cornerCell({ level, hero }: World): Position {
  const along = (at: number, size: number, shown: number): number =>
    size <= shown ? (size - shown) >> 1 : Math.min(Math.max(laneOf(at) - shown / 2, 0), size - shown);
  return { x: along(hero.x, level.width, COLUMNS), y: along(hero.y, level.height, ROWS) };
}

function shapeOfCell(world: World, cell: Cell): Image | undefined {
  return cell === NO_CELL ? BEYOND_THE_MAP : ROLE_LOOKS[roleAt(world.level, cell)].turnShape(world, cell);
}

/** While the next thing to do is out of view, a mark at the edge shows which way it lies. */
function pointerSprites(world: World, corner: Position): Sprite[] {
  const goal = nextStep(world);
  if (!goal) return [];
  const place = whereIs(world, goal.cell);
  const column = laneOf(place.x);
  const row = laneOf(place.y);
  const x = Math.min(Math.max(column, corner.x), corner.x + COLUMNS - 1);
  const y = Math.min(Math.max(row, corner.y), corner.y + ROWS - 1);
  return x === column && y === row ? [] : [new Sprite(POINTER, { x: x * CELL_SIDE, y: y * CELL_SIDE })];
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
    LOOKS.flatMap((look) => look.turnSprites?.(world) ?? []),
    world.shots.map((shot) => centredOn(shot, shot.byBoss ? BOSS_SHOT : HERO_SHOT)),
    new Sprite(HERO[canBeHurt(hero) ? 'exposed' : 'safe'][hero.facing], onCell),
  );
}
