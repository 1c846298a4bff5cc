import type { Rules } from '../rules.ts';

export default {
  coin: {
    group: 'puzzle',
    solid: false,
    goal: true,
    verb: 'take',
    counted: 'coin',
    takesBlock: 'once-taken',
  },
} satisfies Rules;
