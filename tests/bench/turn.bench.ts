import { readLevel } from '../../game/level/parse.ts';
import { DungeonGame } from '../../game/turn-dungeon/game.ts';
import { Maze } from '../../game/turn-games/maze.ts';
import type { TurnGame } from '../../game/turn/index.ts';
import { randomBetween } from '../../game/sim/random.ts';
import { generateMap } from '../support/maps.ts';
import { perSecond, report } from './measure.ts';

/** Random actions, each with its frame drawn. A game that ends is reset, as a refused action would cost nothing. */
function actionsPerSecond(game: TurnGame, highestAction: number) {
  const generator = { random: 1 };
  return perSecond(() => {
    for (let count = 0; count < 500; count++) {
      game.perform({ id: game.state === 'NOT_FINISHED' ? randomBetween(generator, 1, highestAction) : 0 });
    }
    return 500;
  });
}

report('actions a second on the maze, with raw frames', actionsPerSecond(new Maze(), 4), '', {
  atLeast: 150_000,
});
const dungeon = new DungeonGame([readLevel(generateMap(80, 55, 1))], 'wizard');
report('actions a second on an 80×55 dungeon, with raw frames', actionsPerSecond(dungeon, 5), '', {
  atLeast: 20_000,
});
