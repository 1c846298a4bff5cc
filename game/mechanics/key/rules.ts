import type { Rules } from '../rules.ts';

export default {
  key: { group: 'hazard', solid: false, goal: true, verb: 'take' },
} satisfies Rules;
