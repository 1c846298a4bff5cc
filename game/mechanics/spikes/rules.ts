import type { Rules } from '../rules.ts';

export default {
  spikes: { group: 'hazard', solid: false, counted: 'spike cell' },
} satisfies Rules;
