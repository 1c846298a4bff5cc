import { COLOUR, MOVES, TurnGame, type Action } from '../turn/index.ts';
import { levelsFrom } from './plan.ts';

const PLANS = {
  'The hook': `
    ########
    #@.#...#
    #..#.#.#
    #.##.#.#
    #....#.#
    #.####.#
    #...#X.#
    ########`,
  'The long way round': `
    ################
    #@..#.......#..#
    ###.#.#####.#.##
    #...#.#...#....#
    #.###.#.#.####.#
    #.....#.#....#.#
    #.#####.####.#.#
    #.#...#.#X.#.#.#
    #.#.#.#.##.#.#.#
    #...#.#..#.#...#
    #####.##.#.#####
    #.....#..#.....#
    #.#####.######.#
    #.....#........#
    #.###.#.####.#.#
    ################`,
};

/** Walls block, and bumping the exit leads on. */
export class Maze extends TurnGame {
  constructor() {
    super({
      id: 'maze',
      availableActions: [1, 2, 3, 4],
      levels: levelsFrom(PLANS, (plan) => plan.cells('X', COLOUR.green, { name: 'exit' })),
    });
  }

  protected step(action: Action): void {
    const move = MOVES[action.id];
    const hits = move ? this.level.tryMove(this.level.named('player'), move.x, move.y) : [];
    if (hits.some(({ name }) => name === 'exit')) this.nextLevel();
    this.completeAction();
  }
}
