// The shape of every lint rule, and the one function that runs them.
import type { Problem } from '../../game/level/source.ts';
import { isError, type Diagnostic, type RuleLevels, type Severity } from './diagnostic.ts';

/** What the manual, `wayout rules` and the config know of a rule. */
export interface RuleInfo {
  readonly name: string;
  readonly severity: Severity;
  /** One line, for the list of rules. */
  readonly summary: string;
  /** Why it matters, and what to do. */
  readonly explanation: string;
  /** What `lint --fix` does about it. */
  readonly fix?: string;
  /** A map that it reports. */
  readonly example?: string;
  /** About a quirk of the desktop game, so off beside a project's own tiles unless the config turns it on. */
  readonly desktopOnly?: boolean;
  /** About puzzle tiles, so it runs only on a map that has some. */
  readonly puzzleOnly?: boolean;
  /** Off until the config gives it a level, so that a new rule fails no old project. */
  readonly startsOff?: boolean;
  /** Of a rule that starts off: `init` turns it on in the config that it writes. */
  readonly recommended?: boolean;
}

/** `Subject` holds the facts that the rule judges: a map, a JSON file, a pack. */
export interface Rule<Subject> extends RuleInfo {
  check(subject: Subject): readonly Finding[];
}

export interface Finding extends Problem {
  /** For a case that is milder than the rest of its rule. A level in the config overrides it. */
  readonly severity?: Severity;
  /** Marks a root cause, by any key that the findings which follow from it can repeat. */
  readonly fault?: string;
  /** The root cause of this finding. With a `note` it becomes a related place there; without, it is listed next. */
  readonly follows?: { readonly fault: string; readonly note?: string };
}

/** What decides the levels of the rules for one file. */
export interface RuleSettings {
  readonly levels?: RuleLevels;
  /** Whether the file is also meant for the desktop game. */
  readonly desktop: boolean;
}

export function levelOf(rule: RuleInfo, { levels = {}, desktop }: RuleSettings): Severity | 'off' {
  if (Object.hasOwn(levels, rule.name)) return levels[rule.name];
  return rule.startsOff || (rule.desktopOnly && !desktop) ? 'off' : rule.severity;
}

type Found = Diagnostic & Pick<Finding, 'fault' | 'follows'>;

/** A warning never takes in an error, which would change the exit code. */
function rootsFirst(all: readonly Found[]): Diagnostic[] {
  const roots = all.filter(({ fault, follows }) => fault !== undefined && !follows);
  const rootOf = (found: Found): Found | undefined =>
    roots.find((root) => root.fault === found.follows?.fault && (isError(root) || !isError(found)));
  const withFollowers = (root: Found): Diagnostic[] => {
    const followers = all.filter((found) => rootOf(found) === root);
    const folded = followers.flatMap(({ line, column, endColumn, offset, endOffset, cells, follows }) =>
      follows?.note
        ? { line, column, endColumn, offset, endOffset, cell: cells[0], message: follows.note }
        : [],
    );
    const listed = followers.filter(({ follows }) => !follows?.note);
    return [{ ...root, related: [...root.related, ...folded] }, ...listed];
  };
  return [
    ...roots.flatMap(withFollowers),
    ...all.filter((found) => !roots.includes(found) && !rootOf(found)),
  ];
}

/** What the rules that are on say about a subject: root causes first, and otherwise in reading order. */
export function runRules<Subject>(
  rules: readonly Rule<Subject>[],
  subject: Subject,
  settings: RuleSettings,
): Diagnostic[] {
  const found = rules.flatMap((rule) => {
    const level = levelOf(rule, settings);
    if (level === 'off') return [];
    return rule.check(subject).map((finding): Found => {
      const severity = settings.levels?.[rule.name] ? level : (finding.severity ?? level);
      return { cells: [], related: [], ...finding, rule: rule.name, severity };
    });
  });
  return rootsFirst(found.sort((a, b) => a.line - b.line || a.column - b.column));
}
