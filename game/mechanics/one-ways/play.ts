// The hero's walk obeys the sides that `deeds.ts` bars, so nothing is left to do in a tick.
import { cellsWithRole } from '../../level/level.ts';
import type { Play } from '../play.ts';
import { directionAt } from './deeds.ts';

export default {
  hashLevel: {
    'one-way': (level) =>
      Array.from(cellsWithRole(level, 'one-way'), (cell) => [cell, directionAt(level, cell)]),
  },
  hashState: null,
} satisfies Play;
