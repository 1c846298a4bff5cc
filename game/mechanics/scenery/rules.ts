import type { Rules } from '../rules.ts';

export default {
  wall: { group: 'terrain', solid: true },
  floor: { group: 'terrain', solid: false },
  start: { group: 'special', solid: false },
  prop: { group: 'prop', solid: 'optional' },
} satisfies Rules;
