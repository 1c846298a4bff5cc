import { PALETTE } from '../../art/palette.ts';
import { run } from '../../art/voices.ts';
import type { Cell, Level } from '../../level/level.ts';
import { goalsOf } from '../../level/rules.ts';
import { canLeave } from '../../sim/goals.ts';
import type { World } from '../../sim/state.ts';
import { BLOCK, RING, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR } from '../../turn/index.ts';
import type { Look, ThingState } from '../look.ts';

const OPEN = shape(BLOCK, COLOUR.green);
const SHUT = shape(RING, COLOUR.green);
const MARK = 'M-.4 .5v-.6a.4 .4 0 0 1 .8 0v.6z';

function thing(level: Level, cell: Cell, world?: World): ThingState {
  const open = cell === level.exit && (world?.goalsLeft ?? goalsOf(level)).size === 0;
  return open ? { frame: 'exit/open', alpha: 1 } : { frame: 'exit/shut', alpha: world ? 0.5 : 1 };
}

export default {
  roles: {
    exit: {
      thing,
      icon: 'exit/open',
      help: 'Leave by the exit. It glows when it is open.',
      glow: { colour: PALETTE.G, radius: 3 },
      turnShape: (world, cell) => (cell !== world.level.exit ? undefined : canLeave(world) ? OPEN : SHUT),
    },
  },
  events: {
    'exit-opened': {
      words: 'The exit opens.',
      sound: run('triangle', 'd5 f#5 a5 d6', 0.12, 0.8, 0.2, 0.45),
    },
    won: {
      words: 'You are out.',
      sound: [
        ...run('square', 'g4 c5 e5 g5 e5 g5', 0.1, 0.25, 0.15),
        ...run('square', 'e5 g5 c6', 0, 1.4, 0.11, 0.65),
        ...run('triangle', 'c3 g3 c3', 0.32, 1, 0.32),
      ],
    },
  },
  minimapMarks: (world) => [
    { cell: world.level.exit, path: MARK, colour: canLeave(world) ? PALETTE.G : PALETTE.S, size: 2 },
  ],
} satisfies Look;
