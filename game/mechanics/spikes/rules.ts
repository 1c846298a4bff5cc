import type { Rules } from '../rules.ts';

export default {
  spikes: { group: 'hazard', solid: false },
} satisfies Rules;
