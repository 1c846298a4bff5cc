import type { Rules } from '../rules.ts';

export default {
  // The cell that a block starts on is floor. It is the board that knows where blocks stand.
  block: { group: 'puzzle', solid: false, verb: 'push', counted: 'block', takesBlock: 'while-open' },
  socket: {
    group: 'puzzle',
    solid: false,
    paired: true,
    firedFrom: 'on',
    needsNumber: true,
    verb: 'fill',
    counted: 'socket',
    takesBlock: 'while-open',
  },
} satisfies Rules;
