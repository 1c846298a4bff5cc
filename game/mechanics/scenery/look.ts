import { mix } from '../../art/bitmap.ts';
import { PALETTE } from '../../art/palette.ts';
import { tileAt } from '../../level/level.ts';
import { BLOCK, RING, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR } from '../../turn/index.ts';
import type { Look } from '../look.ts';

const WALL = shape(BLOCK, COLOUR.grey);
const SOLID_PROP = shape(RING, COLOUR.grey, COLOUR.darkGrey);

export default {
  roles: {
    wall: { still: true, icon: null, turnShape: () => WALL, minimapColour: () => PALETTE.k },
    floor: { still: true, icon: null, turnShape: () => undefined },
    start: {
      still: true,
      icon: 'start',
      glow: { colour: mix(PALETTE.c, PALETTE.k, 0.4), radius: 2.5 },
      turnShape: () => undefined,
    },
    prop: {
      still: true,
      icon: null,
      // Decoration makes no difference to play, so an agent is not shown it.
      turnShape: ({ level }, cell) => (tileAt(level, cell).solid ? SOLID_PROP : undefined),
    },
  },
} satisfies Look;
