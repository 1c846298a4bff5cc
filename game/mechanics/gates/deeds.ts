import { ROLES } from '../../level/registry.ts';
import { wiringOf } from '../../level/wiring.ts';
import type { Deed, Deeds } from '../deeds.ts';

/** A plate is a choice too, since the hero can hurry over it. */
function firing(kind: 'lever' | 'plate'): Deed {
  return {
    kind,
    by: 'choice',
    from: ROLES[kind].firedFrom!,
    risk: 'helps',
    cells: (level, { open }) =>
      wiringOf(level)
        .triggers.filter(({ role, circuit }) => role === kind && !open[circuit])
        .map(({ cell }) => cell),
    apply(level, { open }, cell) {
      open[wiringOf(level).triggerAt.get(cell)!.circuit] = 1;
    },
  };
}

export default { deeds: [firing('lever'), firing('plate')] } satisfies Deeds;
