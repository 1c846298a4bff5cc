import type { Rules } from '../rules.ts';

export default {
  wall: { group: 'terrain', solid: true },
  floor: { group: 'terrain', solid: false, takesBlock: 'while-open' },
  start: { group: 'special', solid: false, takesBlock: 'while-open' },
  prop: { group: 'prop', solid: 'optional', takesBlock: 'while-open' },
} satisfies Rules;
