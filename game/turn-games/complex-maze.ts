import {
  Camera,
  COLOUR,
  FRAME_SIDE,
  imageFromRows,
  MOVES,
  Sprite,
  ToggleOverlay,
  TurnGame,
  UNSEEN,
  type Action,
  type Position,
} from '../turn/index.ts';
import { COMPLEX_MAZE_PLANS } from './complex-maze-plans.ts';
import { levelsFrom, type Plan } from './plan.ts';

const ACTIONS_PER_LEVEL = 63;

function furnish(plan: Plan): Sprite[] {
  return [
    ...plan.cells('X', COLOUR.green, { name: 'exit' }),
    ...plan.shape('?', UNSEEN, { name: 'unseen wall' }),
    ...plan.cells('o', COLOUR.orange, { name: 'block' }),
    ...plan.shape('%', COLOUR.purple, { name: 'loose maze' }),
  ];
}

function pip(x: number, colour: number): Sprite {
  return new Sprite(imageFromRows([[colour], [colour]]), { x, y: FRAME_SIDE - 2 });
}

/** A maze with unseen walls, blocks that cancel in pairs, a maze that slides, and a limit on actions. */
export class ComplexMaze extends TurnGame {
  readonly #pips: ToggleOverlay;

  constructor() {
    const pips = new ToggleOverlay(
      Array.from({ length: ACTIONS_PER_LEVEL }, (_, x) => [
        pip(x, x % 2 ? COLOUR.orange : COLOUR.yellow),
        pip(x, COLOUR.charcoal),
      ]),
    );
    super({
      id: 'complex-maze',
      availableActions: [1, 2, 3, 4],
      levels: levelsFrom(COMPLEX_MAZE_PLANS, furnish),
      camera: new Camera({ overlays: [pips] }),
    });
    this.#pips = pips;
  }

  protected override onEnterLevel(): void {
    for (let index = 0; index < ACTIONS_PER_LEVEL; index++) this.#pips.set(index, true);
  }

  protected step(action: Action): void {
    const move = MOVES[action.id];
    if (this.actionCount > ACTIONS_PER_LEVEL) {
      this.lose();
    } else if (this.actionCount > 0) {
      this.#pips.set(ACTIONS_PER_LEVEL - this.actionCount, false);
      if (move) this.#walk(move);
    }
    this.completeAction();
  }

  #walk(move: Position): void {
    const player = this.level.named('player');
    const [bumped] = this.level.tryMove(player, move.x, move.y);
    if (bumped?.name === 'exit') return this.nextLevel();
    if (bumped?.name !== 'block' && bumped?.name !== 'loose maze') return;
    // The player goes along with what it pushes, so it is no obstacle to it.
    player.interaction = 'INTANGIBLE';
    const [behind] = this.level.tryMove(bumped, move.x, move.y);
    player.interaction = 'TANGIBLE';
    if (bumped.name === 'block' && behind?.name === 'block') this.level.remove(bumped, behind);
    this.level.tryMove(player, move.x, move.y);
  }
}
