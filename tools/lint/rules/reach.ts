// What the hero cannot get to, and the repair that would change that.
import { NO_CELL, tileAt, type Cell } from '../../../game/level/level.ts';
import { goalsOf, hasEnding, placesToReach } from '../../../game/level/rules.ts';
import { firstFew } from '../../../game/level/source.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { listed } from '../../../game/level/words.ts';
import { prove } from '../../../game/proof/proof.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { explain, obstacleTo } from '../blame/explain.ts';
import { whyUnsolvable } from '../blame/puzzle.ts';
import {
  attains,
  draftOf,
  faultFrom,
  faultsOf,
  lostIn,
  trialsOf,
  type Fault,
  type Trial,
} from '../blame/trials.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import type { Finding } from '../rule.ts';
import { gateWithoutTrigger, wiringFault } from './gates.ts';
import { tooFewBlocks } from './puzzle-pairs.ts';

const CANNOT = 'The level cannot be beaten';
const MOST_GOALS_NAMED = 3;

/** Whether another rule's error already names the gate at fault. */
function isReported({ level, isError }: Subject, { best: { repair } }: Fault): boolean {
  const lacksTrigger =
    repair.kind === 'trigger' && wiringOf(level).circuits[repair.circuit].triggers.length === 0;
  return lacksTrigger && isError(gateWithoutTrigger);
}

/** Nothing for a repair that wins nothing back until the next one is made. */
function describeFault(subject: Subject, fault: Fault): Finding[] {
  const { level, at, name } = subject;
  const { best } = fault;
  const goals = best.won
    .filter((cell) => cell === level.exit || goalsOf(level).has(cell))
    .slice(0, MOST_GOALS_NAMED);
  const isTellable = (cell: Cell): boolean => obstacleTo(best, cell) !== NO_CELL;
  const first = goals.at(0) ?? best.won.find(isTellable);
  if (first === undefined) return [];
  const others = goals.filter((goal) => obstacleTo(best, goal) !== obstacleTo(best, first));
  const targets = goals.length > 0 ? goals.filter((goal) => !others.includes(goal)) : [first];
  const needsPlace = goals.length === 0 || targets.length > 1 || best.repair.kind === 'wall';
  const words = needsPlace ? listed(targets.map(name)) : `the ${tileAt(level, first).name}`;
  const { because, ...rest } = explain(subject, fault, targets, words);
  const also = others.length > 0 ? ` That also shuts off ${listed(others.map(name))}.` : '';
  return [{ ...at([...targets, ...others]), ...rest, message: `${CANNOT}: ${because}.${also}` }];
}

/** For a map so tangled or so large that no repair which was tried gets anywhere. */
function withoutCause({ level, at, name }: Subject): Finding {
  const goal = placesToReach(level).find((cell) => !reachOf(level).reached[cell])!;
  return {
    ...at(goal),
    message: `${CANNOT}: ${name(goal)} is shut off from ${name(level.start)}.`,
    help: 'Follow the way from the start, and check that each gate on it has a trigger on the near side.',
  };
}

export const unbeatable: LevelRule = {
  name: 'unbeatable',
  severity: 'error',
  summary: 'The exit, or something that it waits for, cannot be reached.',
  explanation:
    'The proof floods the map from the start, firing each trigger that it comes to. Where that stops short, small repairs are tried on copies of the map, and the message gives the smallest that opens the whole level. If that is a gate without a trigger, only that rule reports it. A puzzle is searched state by state, and the message names a door, shutter, one-way or block without which it could be won.',
  example: 'WWWWWWWW\nWP..G.LW\nW...G.XW\nWWWWWWWW',
  check(subject) {
    const { level } = subject;
    if (level.start === NO_CELL || !hasEnding(level) || prove(level).beatable !== false) return [];
    if (reachOf(level).beatable) {
      if (subject.isError(tooFewBlocks) && tooFewBlocks.check(subject).length > 0) return [];
      const { because, ...rest } = whyUnsolvable(subject);
      return [{ ...rest, message: `${CANNOT}: ${because}.` }];
    }
    const faults = faultsOf(level);
    const own = faults.filter((fault) => !isReported(subject, fault));
    const found = own.flatMap((fault) => describeFault(subject, fault));
    return found.length > 0 || own.length < faults.length ? found : [withoutCause(subject)];
  },
};

function describeLost(subject: Subject, cell: Cell, trials: readonly Trial[]): Finding {
  const { level, at, name } = subject;
  const never = `can never ${wiringOf(level).triggerAt.has(cell) ? 'fire' : 'be met'}`;
  const start = `This ${tileAt(level, cell).name} ${never}`;
  const helping = trials.filter(({ after }) => attains(after, cell));
  if (helping.length === 0) {
    const message = `${start}: it is shut off from ${name(level.start)}.`;
    return { ...at(cell), message, help: 'Open a way to it, or remove it.' };
  }
  const [{ repair, won }] = helping;
  const { because, ...rest } = explain(subject, faultFrom(helping), [cell], 'it');
  const finding = { ...at(cell), ...rest, message: `${start}: ${because}.` };
  // All that one repair wins back is one fault.
  if (repair.kind === 'trigger' && wiringOf(level).circuits[repair.circuit].triggers.length === 0)
    return { ...finding, follows: { fault: wiringFault(repair.circuit), note: never } };
  const fault = `shut off with ${won[0]}`;
  return cell === won[0]
    ? { ...finding, fault }
    : { ...finding, follows: { fault, note: `${never} either` } };
}

export const unreachable: LevelRule = {
  name: 'unreachable',
  severity: 'warning',
  summary: 'A trigger can never fire, or a chaser can never be met.',
  explanation: 'The level can be beaten without it, but a part that was drawn to be played is shut off.',
  example: 'WWWWWWWWW\nWP.XWN..W\nW...W...W\nWWWWWWWWW',
  check(subject) {
    if (!prove(subject.level).beatable) return [];
    const draft = draftOf(subject.level);
    const lost = lostIn(draft);
    const trials = lost.length > 0 ? trialsOf(draft) : [];
    return firstFew(lost, (cell) => describeLost(subject, cell, trials));
  },
};
