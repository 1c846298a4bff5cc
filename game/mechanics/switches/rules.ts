import type { Rules } from '../rules.ts';

export default {
  switch: { group: 'puzzle', solid: false, paired: true, verb: 'flip', counted: 'switch' },
  shutter: {
    group: 'puzzle',
    solid: 'optional',
    paired: true,
    barrier: 'numbered',
    counted: 'shutter',
    takesBlock: 'while-open',
  },
} satisfies Rules;
