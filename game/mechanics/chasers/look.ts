import { PALETTE } from '../../art/palette.ts';
import { slide } from '../../art/voices.ts';
import type { Cell } from '../../level/level.ts';
import { cellUnder } from '../../sim/geometry.ts';
import type { World } from '../../sim/state.ts';
import { distanceTo, wayTo } from '../../turn-dungeon/bearings.ts';
import { centredOn, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR } from '../../turn/index.ts';
import { ENEMY_MARK, walking, type Look } from '../look.ts';
import { CHASER } from './play.ts';

const SHAPE = shape('#..# #### #oo# ####', COLOUR.magenta);

/** Chasers farther off than this many cells go unmentioned. */
const EARSHOT = 7;

function cellsOf({ level, chasers }: World): Cell[] {
  return chasers.map((chaser) => cellUnder(level, chaser));
}

function whatIsNear(world: World): string | undefined {
  const near = cellsOf(world).filter((cell) => distanceTo(world, cell) <= EARSHOT);
  if (near.length === 0) return undefined;
  near.sort((a, b) => distanceTo(world, a) - distanceTo(world, b));
  return `${near.length === 1 ? 'Chaser' : `${near.length} chasers, the nearest`}: ${wayTo(world, near[0])}.`;
}

export default {
  roles: {
    chaser: {
      mover: {
        present: ({ chasers }) => chasers.map((pose) => ({ home: pose.id, pose })),
        frame: (pose, tick) => walking('chaser', pose, tick),
        half: CHASER.wallHalf,
      },
      icon: 'chaser/down/0',
      help: 'Chasers come straight at you. You shoot the way you face.',
      turnShape: () => undefined,
    },
  },
  events: {
    'chaser-hit': {
      words: 'You hit a chaser.',
      sound: [slide('square', 420, 170, 0.09, 0.2), slide('noise', 1800, 700, 0.07, 0.35)],
    },
    'chaser-died': {
      words: 'A chaser falls.',
      sound: [
        slide('square', 560, 70, 0.3, 0.22),
        slide('noise', 2600, 200, 0.35, 0.55),
        slide('sine', 200, 900, 0.1, 0.18, 0.05),
      ],
    },
  },
  minimapMarks: (world) =>
    Array.from(new Set(cellsOf(world)), (cell) => ({ cell, path: ENEMY_MARK, colour: PALETTE.R, size: 1.2 })),
  turnSprites: ({ chasers }) => chasers.map((chaser) => centredOn(chaser, SHAPE)),
  whatIsNear,
} satisfies Look;
