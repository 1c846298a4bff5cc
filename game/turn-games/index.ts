import type { TurnGame } from '../turn/index.ts';
import { ComplexMaze } from './complex-maze.ts';
import { Maze } from './maze.ts';
import { MergeDetach } from './merge-detach.ts';
import { Merge } from './merge.ts';

export interface ExampleGame {
  /** As `wayout agent --game` takes it. */
  readonly id: string;
  readonly title: string;
  readonly help: readonly string[];
  create(): TurnGame;
}

const FUSE = 'You are the blue square. A piece that you bump sticks to you. Become the walled-off shape.';

export const EXAMPLE_GAMES: readonly ExampleGame[] = [
  {
    id: 'maze',
    title: 'Maze',
    help: ['You are the blue square. Walk into the green exit.'],
    create: () => new Maze(),
  },
  {
    id: 'merge',
    title: 'Merge',
    help: [FUSE, 'Use up the pieces in any other shape, and you lose.'],
    create: () => new Merge(),
  },
  {
    id: 'complex-maze',
    title: 'Complex maze',
    help: [
      'Reach the green exit before the pips at the bottom run out. Some walls cannot be seen.',
      'Push one orange block into another, and both vanish. Purple walls slide when pushed.',
    ],
    create: () => new ComplexMaze(),
  },
  {
    id: 'merge-detach',
    title: 'Merge and detach',
    help: [FUSE, 'The use key lets go of every piece, where it is.'],
    create: () => new MergeDetach(),
  },
];
