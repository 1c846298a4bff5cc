// Gates and triggers that are not wired as they look: a circuit that lacks one or the other, or a gate with two numbers.
import {
  cellAt,
  cellX,
  cellY,
  NO_CELL,
  oncePerLevel,
  roleAt,
  tileAt,
  type Cell,
  type Level,
} from '../../../game/level/level.ts';
import {
  firstFew,
  MOST_REPORTED,
  type Problem,
  type RelatedPlace,
  type Slip,
} from '../../../game/level/source.ts';
import { countBare, wiringOf, type Panel, type Trigger } from '../../../game/level/wiring.ts';
import { capitalised, listed, plural, quoted } from '../../../game/level/words.ts';
import { tokenAt } from '../../../game/level/write.ts';
import type { LevelRule, Subject } from '../level-rule.ts';

/** The panels whose cells disagree, each with all of its numbers. */
const mixedPanelsOf = oncePerLevel((level): (Panel & { pairs: number[] })[] => {
  const { digits } = level;
  const mixed = wiringOf(level).panels.filter(
    ({ pair, cells }) => pair && cells.some((cell) => digits[cell] && digits[cell] !== pair),
  );
  return mixed.map((panel) => ({
    ...panel,
    pairs: [...new Set(panel.cells.map((cell) => digits[cell]))].filter(Boolean),
  }));
});

export const mixedPanel: LevelRule = {
  name: 'mixed-panel',
  severity: 'error',
  summary: 'Gates that touch have different numbers.',
  explanation:
    'Gates that touch are one panel, and a panel has one number. The others are ignored, so their triggers do not open it.',
  example: 'W W W  W  W W\nW P .  G2 X W\nW . L2 G3 . W\nW W W  W  W W',
  check: ({ level, at, related }) =>
    firstFew(mixedPanelsOf(level), ({ cells, pair, pairs }) => {
      const [counts, differs] = [pair, pairs.find((other) => other !== pair)].map((number) =>
        cells.find((cell) => level.digits[cell] === number)!,
      );
      return {
        ...at(differs),
        cells,
        message: `These gates touch, so they are one panel, but they are numbered ${listed(pairs.slice(0, 9).map(String))}. Only ${pair} counts.`,
        help: 'Give them one number, or put a wall between them.',
        related: [related(counts, 'the number that counts')],
      };
    }),
};

type Cause = Pick<Problem, 'message' | 'help' | 'related'>;

const PARTNER = 'likely meant as its partner';

const CORNERS = [-1, 1].flatMap((dy) => [-1, 1].map((dx) => [dx, dy]));

/** A gate in a wall is a line of cells. A block of them may be two gates side by side. */
function isThick(level: Level, { cells }: Panel): boolean {
  const differs = (along: typeof cellX): boolean =>
    cells.some((cell) => along(level, cell) !== along(level, cells[0]));
  return differs(cellX) && differs(cellY);
}

/** The first two gate cells that look like one gate, but meet only at a corner. One of them has no number. */
const splitGateOf = oncePerLevel((level): Cell[] => {
  const { panels, locks } = wiringOf(level);
  for (const { cells, pair } of panels) {
    for (const cell of pair ? [] : cells) {
      for (const [dx, dy] of CORNERS) {
        const other = cellAt(level, cellX(level, cell) + dx, cellY(level, cell) + dy);
        if (other !== NO_CELL && roleAt(level, other) === 'gate' && locks[other] !== locks[cell])
          return [cell, other];
      }
    }
  }
  return [];
});

const looseEndsOf = oncePerLevel((level) => {
  const { panels, triggers, circuits } = wiringOf(level);
  // Ends that share a number lack the same partner, so the first speaks for all.
  const isLoose = (end: Trigger | Panel): boolean => {
    const { triggers, panels } = circuits[end.circuit];
    return (panels.length === 0 && triggers[0] === end) || (triggers.length === 0 && panels[0] === end);
  };
  return { panels: panels.filter(isLoose), triggers: triggers.filter(isLoose) };
});

/** Leaves out the ends that only a mixed panel has left loose. */
function looseEnds({ level, isError }: Subject): { panels: Panel[]; triggers: Trigger[] } {
  const { panels, triggers } = looseEndsOf(level);
  const mixed = new Set(isError(mixedPanel) ? mixedPanelsOf(level).flatMap(({ pairs }) => pairs) : []);
  if (mixed.size === 0) return { panels, triggers };
  const isOwnFault = ({ pair }: { pair: number }): boolean => !mixed.has(pair);
  return { panels: panels.filter(isOwnFault), triggers: triggers.filter(isOwnFault) };
}

/** The key under which a circuit that lacks its trigger is the root of other findings. */
export function wiringFault(circuit: number): string {
  return `circuit ${circuit}`;
}

/** Two loose ends that both have a number are one mistyped digit, and are told as one error at the trigger. */
function isTypo(trigger: Trigger, panel: Panel): boolean {
  return trigger.pair > 0 && panel.pair > 0;
}

/** A gate is shown at its first cell. */
const cellOf = (end: Trigger | Panel): Cell => ('cell' in end ? end.cell : end.cells[0]);

function sameNumber({ related }: Subject, ends: readonly (Trigger | Panel)[], note: string): RelatedPlace[] {
  return ends.slice(1, MOST_REPORTED + 1).map((end) => related(cellOf(end), note));
}

function mismatch({ level, name, related }: Subject, own: Trigger | Panel, other: Trigger | Panel): Cause {
  const token = (end: Trigger | Panel): string => quoted(tileAt(level, cellOf(end)).glyph + (end.pair || ''));
  const pairOne = own.pair + other.pair === 1 ? ' Pair 1 is not the same as no number.' : '';
  return {
    message: `It is ${token(own)}, and ${name(cellOf(other))}, which also lacks a partner, is ${token(other)}.${pairOne}`,
    help: 'Give both the same number, or neither.',
    related: [related(cellOf(other), PARTNER)],
  };
}

function countIsOff(level: Level): string {
  const { panels, triggers } = wiringOf(level);
  return `The map has ${plural(countBare(triggers), 'trigger')} and ${plural(countBare(panels), 'gate')} without a number, which pair in reading order.`;
}

/** The line of a row whose wrong length has pulled a gate apart. */
function shiftedLine({ level, map }: Subject): number | undefined {
  const raggedRowOf = (cell: Cell): Slip | undefined =>
    map.slips.find(({ length, cells }) => length && cellY(level, cells[0]) === cellY(level, cell));
  return splitGateOf(level).map(raggedRowOf).find(Boolean)?.part.number;
}

function whyNoTrigger(subject: Subject, { pair }: Panel): Cause {
  const { level, name, related } = subject;
  if (pair)
    return { message: `No lever or plate has its number, ${pair}.`, help: 'Add one, or remove the gate.' };
  const split = splitGateOf(level);
  if (split.length === 0) {
    const doubt =
      countBare(wiringOf(level).triggers) > 0 ? ' The missing one may belong to an earlier gate.' : '';
    return { message: countIsOff(level), help: `Add a lever or plate, or remove a gate.${doubt}` };
  }
  const line = shiftedLine(subject);
  const corner = `${listed(split.map(name))} meet only at a corner, and count as two.`;
  return {
    message: `${countIsOff(level)} ${line ? `Line ${line} has the wrong length, so ${corner}` : capitalised(corner)}`,
    help: line
      ? `Mend line ${line} where a cell is missing or extra.`
      : 'Line them up, or add a lever or plate.',
    related: split.map((cell) => related(cell, 'a gate of its own')),
  };
}

function whyNoGate({ level, name, related }: Subject, { pair, cell }: Trigger): Cause {
  if (pair) {
    const message = `It is ${quoted(tokenAt(level, cell))}, and no gate has that number.`;
    return { message, help: 'Number its gate, or remove it.' };
  }
  const merged = wiringOf(level).panels.find((panel) =>
    panel.pair ? panel.cells.some((each) => !level.digits[each]) : isThick(level, panel),
  );
  if (!merged)
    return {
      message: countIsOff(level),
      help: 'Add a gate or remove a trigger. Numbered pairs cannot slip.',
    };
  return {
    message: `${countIsOff(level)} Gates that touch count as one, and ${name(merged.cells[0])} may be meant as two.`,
    help: 'Leave a cell between the two gates, or remove a trigger.',
    related: [related(merged.cells[0], `${merged.cells.length} cells, but one gate`)],
  };
}

export const gateWithoutTrigger: LevelRule = {
  name: 'gate-without-trigger',
  severity: 'error',
  summary: 'No lever or plate opens a gate.',
  explanation:
    'A numbered gate needs a trigger with its number. The n-th gate without a number needs an n-th trigger without one. L1 does not open a bare G.',
  example: 'WWWWWWW\nWP..GXW\nW...G.W\nWWWWWWW',
  check(subject) {
    const { panels, triggers } = looseEnds(subject);
    // One shifted row can split several gates.
    const firstBare = panels.find(({ pair }) => !pair);
    const isOneSlip = firstBare && shiftedLine(subject);
    const reported = isOneSlip ? panels.filter((panel) => panel.pair || panel === firstBare) : panels;
    return firstFew(reported, (panel) => {
      const group = wiringOf(subject.level).circuits[panel.circuit].panels;
      const partner = triggers.at(panels.indexOf(panel));
      const cause = partner ? mismatch(subject, panel, partner) : whyNoTrigger(subject, panel);
      const fault = wiringFault(panel.circuit);
      const more = group.length > 1 ? `, or the ${plural(group.length - 1, 'other')} with its number` : '';
      return {
        ...subject.at(group.flatMap(({ cells }) => cells)),
        message: `Nothing opens this gate${more}. ${cause.message}`,
        help: cause.help,
        related: [...(cause.related ?? []), ...sameNumber(subject, group, 'stays shut too')],
        ...(partner ? { follows: { fault, note: isTypo(partner, panel) ? PARTNER : undefined } } : { fault }),
      };
    });
  },
};

export const triggerWithoutGate: LevelRule = {
  name: 'trigger-without-gate',
  severity: 'error',
  summary: 'A lever or plate opens nothing.',
  explanation:
    'There is no gate with its number, or there are more bare triggers than bare gates. The last in reading order is reported, but the extra one may come earlier and have taken a gate from another. Gates that touch count as one.',
  example: 'WWWWWWW\nWP...XW\nW..L..W\nWWWWWWW',
  check(subject) {
    const { level, at, isError } = subject;
    const { panels, triggers } = looseEnds(subject);
    return firstFew(triggers, (trigger) => {
      const { circuits } = wiringOf(level);
      const group = circuits[trigger.circuit].triggers;
      const partner = panels.at(triggers.indexOf(trigger));
      const cause = partner ? mismatch(subject, trigger, partner) : whyNoGate(subject, trigger);
      const more = group.length > 1 ? `, like the ${plural(group.length - 1, 'other')} with its number` : '';
      // Of a typo, the first gate is folded in from its own rule.
      const isFolded = partner && isTypo(trigger, partner) && isError(gateWithoutTrigger);
      const gates = isFolded
        ? sameNumber(subject, circuits[partner.circuit].panels, 'stays shut too')
        : cause.related;
      return {
        ...at(group.map(cellOf)),
        message: `This ${tileAt(level, trigger.cell).name} opens nothing${more}. ${cause.message}`,
        help: isFolded ? `Give both the same number, for example ${partner.pair}.` : cause.help,
        related: [...(gates ?? []), ...sameNumber(subject, group, 'opens nothing either')],
        fault: partner && wiringFault(partner.circuit),
      };
    });
  },
};
