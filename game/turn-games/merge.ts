import { Camera, COLOUR, merge, MOVES, rowsOf, TurnGame, type Action, type Sprite } from '../turn/index.ts';
import { MERGE_PLANS } from './merge-plans.ts';
import { levelsFrom, type Plan } from './plan.ts';

const PIECE_COLOURS = { a: COLOUR.yellow, b: COLOUR.magenta, c: COLOUR.green };

function furnish(plan: Plan): Sprite[] {
  const colours = Object.entries(PIECE_COLOURS);
  const pieces = colours.flatMap(([letter, colour]) => plan.shape(letter, colour, { tags: ['piece'] }));
  const target = [
    ...plan.cells('*', COLOUR.blue, { name: 'target' }),
    ...colours.flatMap(([letter, colour]) => plan.shape(letter.toUpperCase(), colour)),
  ];
  return [...pieces, target.reduce(merge)];
}

/** Pieces that the player bumps fuse with it. The aim is to look like the target. */
export class Merge extends TurnGame {
  constructor(id = 'merge', plans: Record<string, string> = MERGE_PLANS, availableActions = [1, 2, 3, 4]) {
    super({
      id,
      availableActions,
      levels: levelsFrom(plans, furnish),
      camera: new Camera({ letterBox: COLOUR.charcoal }),
    });
  }

  protected step(action: Action): void {
    const move = MOVES[action.id];
    const hits = move ? this.level.tryMove(this.level.named('player'), move.x, move.y) : [];
    const pieces = hits.filter(({ tags }) => tags.includes('piece'));
    if (pieces.length > 0) this.fuse(pieces);
    this.completeAction();
  }

  protected fuse(pieces: Sprite[]): void {
    const { level } = this;
    const player = level.named('player');
    const fused = pieces.reduce(merge, player);
    fused.tags = [];
    level.remove(player, ...pieces);
    level.sprites.push(fused);
    const [look, wanted] = [fused, level.named('target')].map(({ image }) => JSON.stringify(rowsOf(image)));
    if (look === wanted) this.nextLevel();
    else if (level.tagged('piece').length === 0) this.onOutOfPieces();
  }

  protected onOutOfPieces(): void {
    this.lose();
  }
}
