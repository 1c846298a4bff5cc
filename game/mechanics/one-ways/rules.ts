import type { Rules } from '../rules.ts';

export default {
  'one-way': { group: 'puzzle', solid: false, verb: 'cross', counted: 'one-way' },
} satisfies Rules;
