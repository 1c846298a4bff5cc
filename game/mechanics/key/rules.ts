import type { Rules } from '../rules.ts';

export default {
  key: { group: 'hazard', solid: false, goal: true, verb: 'take', takesBlock: 'once-taken' },
} satisfies Rules;
