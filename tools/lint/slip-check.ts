// Turns the parser's facts about how a map is typed into findings.
import { firstFew, MOST_REPORTED, spanOfPart, type Slip } from '../../game/level/source.ts';
import type { LevelRule, Subject } from './level-rule.ts';
import type { Finding } from './rule.ts';

export interface Wording extends Pick<Finding, 'message' | 'help' | 'severity'> {
  /** The title of the fix, should the slip have a repair. */
  readonly fix?: string;
}

type Wordings = { readonly [Kind in Slip['kind']]?: (slip: Slip, subject: Subject) => Wording };

/** " (And 3 more like it.)", or nothing. */
export function andMore({ times = 1 }: Slip): string {
  return times > 1 ? ` (And ${times - 1} more like it.)` : '';
}

/** A check that reports the slips of these kinds. The last one that is shown also marks and mends the rest. */
export function slipCheck(wordings: Wordings): LevelRule['check'] {
  return (subject) => {
    const { slips, source } = subject.map;
    const own = slips.filter(({ kind }) => kind in wordings);
    return firstFew(own, (slip): Finding => {
      const { fix: title, ...words } = wordings[slip.kind]!(slip, subject);
      const covered = slip === own[MOST_REPORTED] ? own.slice(MOST_REPORTED) : [slip];
      const edits = covered.flatMap(({ repair }) => repair ?? []);
      return {
        ...spanOfPart(source, slip.part),
        ...words,
        cells: covered.flatMap(({ cells }) => cells),
        fix: title && slip.repair ? { title, edits } : undefined,
      };
    });
  };
}
