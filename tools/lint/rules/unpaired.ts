// The two sides of one fault: a circuit that lacks its trigger or its gate.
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
import { firstFew, MOST_REPORTED, type Problem, type RelatedPlace } from '../../../game/level/source.ts';
import { countBare, wiringOf, type Panel, type Trigger } from '../../../game/level/wiring.ts';
import { capitalised, listed, plural, quoted } from '../../../game/level/words.ts';
import { tokenAt } from '../../../game/level/write.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import { mixedPanel, mixedPanelsOf } from './mixed-panel.ts';

type Cause = Pick<Problem, 'message' | 'help' | 'related'>;

/** One end of a circuit: a trigger, or a panel by its first cell. */
interface End {
  readonly cell: Cell;
  readonly pair: number;
}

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
  return {
    panels: panels.filter(
      (panel) => circuits[panel.circuit].panels[0] === panel && circuits[panel.circuit].triggers.length === 0,
    ),
    triggers: triggers.filter(
      (trigger) =>
        circuits[trigger.circuit].triggers[0] === trigger && circuits[trigger.circuit].panels.length === 0,
    ),
  };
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

function sameNumber({ related }: Subject, cells: readonly Cell[], note: string): RelatedPlace[] {
  return cells.slice(0, MOST_REPORTED).map((cell) => related(cell, note));
}

function endOf({ cells, pair }: Panel): End {
  return { cell: cells[0], pair };
}

function mismatch({ level, name, related }: Subject, own: End, other: End): Cause {
  const token = ({ cell, pair }: End): string => quoted(tileAt(level, cell).glyph + (pair || ''));
  const pairOne = own.pair + other.pair === 1 ? ' Pair 1 is not the same as no number.' : '';
  return {
    message: `It is ${token(own)}, and ${name(other.cell)}, which also lacks a partner, is ${token(other)}.${pairOne}`,
    help: 'Give both the same number, or neither.',
    related: [related(other.cell, PARTNER)],
  };
}

function countIsOff(level: Level): string {
  const { panels, triggers } = wiringOf(level);
  return `The map has ${plural(countBare(triggers), 'trigger')} and ${plural(countBare(panels), 'gate')} without a number, which pair in reading order.`;
}

/** The line of a row whose wrong length has pulled a gate apart. */
function shiftedLine({ level, raggedRowOf }: Subject): number | undefined {
  return splitGateOf(level).map(raggedRowOf).find(Boolean)?.line;
}

function whyBareIsLeft(subject: Subject): Cause {
  const { level, name, related } = subject;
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

function whyNoTrigger(subject: Subject, panel: Panel, partner?: Trigger): Cause {
  if (partner) return mismatch(subject, endOf(panel), partner);
  if (panel.pair)
    return {
      message: `No lever or plate has its number, ${panel.pair}.`,
      help: 'Add one, or remove the gate.',
    };
  return whyBareIsLeft(subject);
}

function whyNoGate(subject: Subject, trigger: Trigger, partner?: Panel): Cause {
  const { level, name, related } = subject;
  if (partner && isTypo(trigger, partner) && subject.isError(gateWithoutTrigger)) {
    // The first gate is folded in from its own rule.
    const others = wiringOf(level)
      .circuits[partner.circuit].panels.slice(1)
      .map(({ cells }) => cells[0]);
    return {
      message: mismatch(subject, trigger, endOf(partner)).message,
      help: `Give both the same number, for example ${partner.pair}.`,
      related: sameNumber(subject, others, 'stays shut too'),
    };
  }
  if (partner) return mismatch(subject, trigger, endOf(partner));
  if (trigger.pair) {
    return {
      message: `It is ${quoted(tokenAt(level, trigger.cell))}, and no gate has that number.`,
      help: 'Number its gate, or remove it.',
    };
  }
  const bareBesideNumber = ({ pair, cells }: Panel): boolean =>
    pair > 0 && cells.some((cell) => !level.digits[cell]);
  const merged = wiringOf(level).panels.find((panel) =>
    panel.pair ? bareBesideNumber(panel) : isThick(level, panel),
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
      const others = group.slice(1);
      const partner = triggers.at(panels.indexOf(panel));
      const cause = whyNoTrigger(subject, panel, partner);
      const fault = wiringFault(panel.circuit);
      const firstCells = others.map(({ cells }) => cells[0]);
      const more = others.length > 0 ? `, or the ${plural(others.length, 'other')} with its number` : '';
      return {
        ...subject.at(panel.cells[0]),
        ...cause,
        cells: group.flatMap(({ cells }) => cells),
        related: [...(cause.related ?? []), ...sameNumber(subject, firstCells, 'stays shut too')],
        message: `Nothing opens this gate${more}. ${cause.message}`,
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
    const { panels, triggers } = looseEnds(subject);
    return firstFew(triggers, (trigger) => {
      const [first, ...others] = wiringOf(subject.level).circuits[trigger.circuit].triggers.map(
        ({ cell }) => cell,
      );
      const partner = panels.at(triggers.indexOf(trigger));
      const cause = whyNoGate(subject, trigger, partner);
      const { name } = tileAt(subject.level, first);
      const more = others.length > 0 ? `, like the ${plural(others.length, 'other')} with its number` : '';
      return {
        ...subject.at(first),
        ...cause,
        cells: [first, ...others],
        related: [...(cause.related ?? []), ...sameNumber(subject, others, 'opens nothing either')],
        message: `This ${name} opens nothing${more}. ${cause.message}`,
        fault: partner && wiringFault(partner.circuit),
      };
    });
  },
};
