import type { Rules } from '../rules.ts';

export default {
  exit: { group: 'special', solid: false, verb: 'leave by' },
} satisfies Rules;
