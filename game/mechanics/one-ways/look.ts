import { PALETTE } from '../../art/palette.ts';
import { shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR } from '../../turn/index.ts';
import type { Look } from '../look.ts';
import { directionAt } from './deeds.ts';

const ARROWS = {
  up: shape('.... .##. #..# ....', COLOUR.lightBlue),
  down: shape('.... #..# .##. ....', COLOUR.lightBlue),
  left: shape('..#. .#.. .#.. ..#.', COLOUR.lightBlue),
  right: shape('.#.. ..#. ..#. .#..', COLOUR.lightBlue),
};

export default {
  roles: {
    'one-way': {
      thing: (level, cell) => ({ frame: `one-way/${directionAt(level, cell)}`, alpha: 1 }),
      icon: 'one-way/right',
      help: 'You cannot walk against an arrow.',
      turnShape: ({ level }, cell) => ARROWS[directionAt(level, cell)],
      minimapColour: () => PALETTE.b,
      stateInWords: ({ level }, cell) => `points ${directionAt(level, cell)}`,
    },
  },
} satisfies Look;
