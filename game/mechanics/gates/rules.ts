import type { Rules } from '../rules.ts';

export default {
  lever: { group: 'hazard', solid: false, paired: true, firedFrom: 'around', verb: 'pull' },
  plate: { group: 'hazard', solid: false, paired: true, firedFrom: 'on', verb: 'stand on' },
  gate: { group: 'hazard', solid: true, paired: true, takesBlock: 'while-open' },
} satisfies Rules;
