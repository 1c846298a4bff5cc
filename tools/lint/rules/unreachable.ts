import { tileAt, type Cell } from '../../../game/level/level.ts';
import { firstFew } from '../../../game/level/source.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { prove } from '../../../game/proof/proof.ts';
import { explain } from '../blame/explain.ts';
import { attains, draftOf, faultFrom, lostIn, trialsOf, type Trial } from '../blame/trials.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import type { Finding } from '../rule.ts';
import { wiringFault } from './unpaired.ts';

function describe(subject: Subject, cell: Cell, trials: readonly Trial[]): Finding {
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
    return firstFew(lost, (cell) => describe(subject, cell, trials));
  },
};
