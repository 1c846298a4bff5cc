// Says why a cell cannot be reached, by following gates to their triggers until the cause is found.
import { roleAt, type Cell } from '../../game/level/level.ts';
import type { RelatedPlace } from '../../game/level/source.ts';
import { countBare, wiringOf } from '../../game/level/wiring.ts';
import { easiestTrigger, isOnlyWay } from './blame.ts';
import type { Subject } from './level-rule.ts';

/** A gate in the way, and the nearest of the triggers that would open it. */
interface Link {
  readonly gate: Cell;
  readonly trigger: Cell;
}

export interface Chain {
  readonly links: readonly Link[];
  /** What the last trigger, or else the target itself, is behind. */
  readonly obstacle: Cell;
  readonly cause: 'wall' | 'prop' | 'no trigger' | 'loop';
}

export interface Explanation {
  /** A sentence without its capital and full stop. */
  readonly because: string;
  readonly help: string;
  readonly related: RelatedPlace[];
}

/** Of a longer chain, only the first links and the last are told. */
const MOST_LINKS_TOLD = 3;

export function chainBehind({ level }: Subject, first: Cell): Chain {
  const { locks, circuits } = wiringOf(level);
  const links: Link[] = [];
  const passed = new Set<number>();
  for (let obstacle = first; ;) {
    const role = roleAt(level, obstacle);
    if (role !== 'gate') return { links, obstacle, cause: role === 'wall' ? 'wall' : 'prop' };
    const { triggers, panels } = circuits[locks[obstacle]];
    const [gate] = panels.find(({ cells }) => cells.includes(obstacle))!.cells;
    if (passed.has(locks[gate])) return { links, obstacle: gate, cause: 'loop' };
    if (triggers.length === 0) return { links, obstacle: gate, cause: 'no trigger' };
    passed.add(locks[gate]);
    const easiest = easiestTrigger(level, triggers);
    links.push({ gate, trigger: easiest.trigger.cell });
    obstacle = easiest.obstacle;
  }
}

function ending({ level, name }: Subject, { links, obstacle, cause }: Chain): string {
  if (cause === 'wall') return `walled off from ${name(level.start)}`;
  if (cause === 'prop') return `blocked off by ${name(obstacle)}`;
  if (cause === 'no trigger') return `behind ${name(obstacle)}, which nothing opens`;
  if (obstacle === links.at(-1)!.gate) return 'behind that same gate';
  return `behind ${name(obstacle)}${links.some(({ gate }) => gate === obstacle) ? ' again' : ', which has the same number'}`;
}

function helpFor({ level, name }: Subject, { links, obstacle, cause }: Chain): string {
  if (cause === 'wall')
    return `Open a way, for example through ${name(obstacle)}. Cells that meet only at a corner are not a way.`;
  if (cause === 'prop') return `Move ${name(obstacle)}, which is solid, or open another way.`;
  if (cause === 'no trigger') return `Add a lever or plate for ${name(obstacle)}.`;
  const { trigger } = links.at(-1)!;
  const { triggers, panels } = wiringOf(level);
  // A pair that has slipped may be all that is wrong, and then nothing needs moving.
  if (!level.digits[trigger] && countBare(triggers) !== countBare(panels))
    return `Give every gate and trigger a partner first. Without numbers they pair in reading order, so ${name(trigger)} may be meant for another gate.`;
  const byOrder = !level.digits[trigger] && countBare(triggers) > 1;
  const advice =
    ' If it was meant for another gate, number both: without numbers they pair in reading order.';
  return `Move ${name(trigger)} to where the hero can get at it.${byOrder ? advice : ''}`;
}

/** `targets` all lie behind the chain's first obstacle, and `subjectWords` names them. */
export function explain(
  subject: Subject,
  targets: readonly Cell[],
  subjectWords: string,
  chain: Chain,
): Explanation {
  const { level, name, related } = subject;
  const { links, obstacle, cause } = chain;
  const told =
    links.length > MOST_LINKS_TOLD ? [...links.slice(0, MOST_LINKS_TOLD - 1), links.at(-1)!] : links;
  const skipped = links.length - told.length;
  const clauses = told.map(({ gate, trigger }, index) => {
    const via = skipped > 0 && index === told.length - 1 ? `, by way of ${skipped} more,` : '';
    return `${via} behind ${name(gate)}, whose ${name(trigger).replace('the ', '')} is`;
  });
  const because =
    cause === 'prop' && links.length === 0
      ? `${name(obstacle)} blocks the ${isOnlyWay(level, obstacle, targets[0]) ? 'only ' : ''}way to ${subjectWords}`
      : `${subjectWords} ${targets.length > 1 ? 'are' : 'is'}${clauses.join('')} ${ending(subject, chain)}`;
  const places = told.flatMap(({ gate, trigger }) => [
    related(gate, 'stays shut'),
    related(trigger, 'would open it'),
  ]);
  if (!told.some(({ gate }) => gate === obstacle)) places.push(related(obstacle, 'in the way'));
  return { because, help: helpFor(subject, chain), related: places };
}
