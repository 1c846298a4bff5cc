import type { Rules } from '../rules.ts';

export default {
  'small-key': {
    group: 'puzzle',
    solid: false,
    verb: 'take',
    counted: 'small key',
    takesBlock: 'once-taken',
  },
  'locked-door': {
    group: 'puzzle',
    solid: true,
    barrier: 'touching',
    verb: 'unlock',
    counted: 'locked door cell',
    takesBlock: 'while-open',
  },
} satisfies Rules;
