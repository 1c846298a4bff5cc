// A world on the 64×64 display: what it looks like, and what an action on that picture means.
import { cellAt, NO_CELL, oncePerLevel, type Cell } from '../level/level.ts';
import type { RoleLook } from '../mechanics/look.ts';
import { LOOKS, ROLE_LOOKS, whereIs } from '../scene/looks.ts';
import { laneOf } from '../sim/geometry.ts';
import { nextStep } from '../sim/goals.ts';
import { canBeHurt } from '../sim/hero.ts';
import { facingOf, type Facing } from '../sim/input.ts';
import type { World } from '../sim/world.ts';
import { Camera, type Position } from '../turn/camera.ts';
import { COLOUR, FRAME_SIDE, FRAME_SIZE, type Frame } from '../turn/frame.ts';
import { drawImage, type Image } from '../turn/image.ts';
import { ACTION, MOVES, type Action } from '../turn/messages.ts';
import { Sprite } from '../turn/sprite.ts';
import { BLOCK, CELL_SIDE, centredOn, shape } from './shapes.ts';
import { drawStatusBar, isOnAbilityMeter, STATUS_TOP } from './status-bar.ts';
import { turnToward, type Turn } from './turn.ts';

const COLUMNS = FRAME_SIDE / CELL_SIDE;
const ROWS = STATUS_TOP / CELL_SIDE;

const MOVERS = LOOKS.flatMap((look) => look.turnSprites ?? []);

const FLOOR_COLOUR = COLOUR.charcoal;
const FLOOR = shape(BLOCK, FLOOR_COLOUR);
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
function cornerCell({ level, hero }: World): Position {
  const along = (at: number, size: number, shown: number): number =>
    size <= shown ? (size - shown) >> 1 : Math.min(Math.max(laneOf(at) - shown / 2, 0), size - shown);
  return { x: along(hero.x, level.width, COLUMNS), y: along(hero.y, level.height, ROWS) };
}

/** By tile, the shape of what stays in its cell. Finding a look by its name would be most of a frame's work. */
const groundShapesOf = oncePerLevel(({ registry }) =>
  registry.tiles.map(({ on, role }) => ROLE_LOOKS[on ?? role].turnShape),
);

function shapeOfCell(world: World, cell: Cell, groundShapes: RoleLook['turnShape'][]): Image | undefined {
  if (cell === NO_CELL) return BEYOND_THE_MAP;
  const hasBlock = world.blocks.size > 0 && world.blocks.has(cell);
  return (hasBlock ? ROLE_LOOKS.block.turnShape : groundShapes[world.level.tiles[cell]])(world, cell);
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

/** What moves, back to front, placed in the level's own pixels. */
function spritesOf(world: World, corner: Position): Sprite[] {
  const { hero } = world;
  // Drawn square on its cell, as a step leaves it a pixel or so off the middle.
  const onCell = { x: laneOf(hero.x) * CELL_SIDE, y: laneOf(hero.y) * CELL_SIDE };
  return pointerSprites(world, corner).concat(
    ...MOVERS.map((spritesIn) => spritesIn(world)),
    world.shots.map((shot) => centredOn(shot, shot.byBoss ? BOSS_SHOT : HERO_SHOT)),
    new Sprite(HERO[canBeHurt(hero) ? 'exposed' : 'safe'][hero.facing], onCell),
  );
}

export class DungeonScreen {
  readonly camera = new Camera();
  readonly #backdrop = new Uint8Array(FRAME_SIDE * FRAME_SIDE).fill(FLOOR_COLOUR);
  /** What the backdrop has in each cell. */
  readonly #shown = Array<Image>(COLUMNS * ROWS).fill(FLOOR);

  render(world: World): Frame {
    const corner = this.#follow(world);
    this.#drawCells(world, corner);
    const frame = this.camera.render(spritesOf(world, corner), this.#backdrop);
    drawStatusBar(frame, world);
    return frame;
  }

  turnOf(world: World, { id, data }: Action): Turn {
    const move = MOVES[id];
    if (move) return facingOf(move.x, move.y);
    if (id === ACTION.interact) return 'act';
    if (id !== ACTION.click) return 'wait';
    const point = { x: data?.x ?? -1, y: data?.y ?? -1 };
    if (isOnAbilityMeter(point)) return 'ability';
    this.#follow(world);
    const place = point.y < STATUS_TOP ? this.camera.toGrid(point) : null;
    return place
      ? turnToward(world, Math.floor(place.x / CELL_SIDE), Math.floor(place.y / CELL_SIDE))
      : 'wait';
  }

  #follow(world: World): Position {
    const corner = cornerCell(world);
    this.camera.x = corner.x * CELL_SIDE;
    this.camera.y = corner.y * CELL_SIDE;
    return corner;
  }

  /** Few cells differ from one frame to the next, so only those are drawn. */
  #drawCells(world: World, corner: Position): void {
    const groundShapes = groundShapesOf(world.level);
    for (let y = 0, at = 0; y < ROWS; y++) {
      for (let x = 0; x < COLUMNS; x++, at++) {
        const cell = cellAt(world.level, corner.x + x, corner.y + y);
        const image = shapeOfCell(world, cell, groundShapes) ?? FLOOR;
        if (image === this.#shown[at]) continue;
        this.#shown[at] = image;
        if (image !== FLOOR) drawImage(this.#backdrop, FRAME_SIZE, FLOOR, x * CELL_SIDE, y * CELL_SIDE);
        drawImage(this.#backdrop, FRAME_SIZE, image, x * CELL_SIDE, y * CELL_SIDE);
      }
    }
  }
}
