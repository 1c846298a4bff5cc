import type { World } from '../sim/world.ts';
import { ACTION, Camera, MOVES, type Action, type Frame } from '../turn/index.ts';
import { facingOf } from '../sim/input.ts';
import { Backdrop, cornerCell, spritesOf } from './picture.ts';
import { CELL_SIDE } from './shapes.ts';
import { drawStatusBar, isOnAbilityMeter, STATUS_TOP } from './status-bar.ts';
import { turnToward, type Turn } from './turn.ts';

/** A world on the 64×64 display: what it looks like, and what an action on that picture means. */
export class DungeonScreen {
  readonly camera = new Camera();
  readonly #backdrop = new Backdrop();

  render(world: World): Frame {
    this.#follow(world);
    const frame = this.camera.render(spritesOf(world), this.#backdrop.draw(world));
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

  #follow(world: World): void {
    const corner = cornerCell(world);
    this.camera.x = corner.x * CELL_SIDE;
    this.camera.y = corner.y * CELL_SIDE;
  }
}
