import type { Rules } from '../rules.ts';

export default {
  chaser: { group: 'enemy', solid: false, counted: 'chaser', takesBlock: 'while-open' },
} satisfies Rules;
