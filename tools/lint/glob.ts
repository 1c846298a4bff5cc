// Globs, as `ignore` and `overrides` take them. A regular expression would backtrack for minutes over
// `*a*a*a…b`, so a match is followed as the set of places in the path that it can have reached.

type Places = ReadonlySet<number>;
type Step = (path: string, from: Places) => Places;

const PIECE = /\\.|(?<=^|[/{,])\*\*(?:\/|(?=$|[,}]))|\[[!^]?\]?[^\]/]*\]|[@?*+!]?\(|./gsu;
const NUMBER_RANGE = /\{(\d{1,3})\.\.(\d{1,3})\}|\{(\w)\.\.(\w)\}/g;
/** As in `[[:digit:]]`. */
const NAMED_CLASS = /\[:(\w+):\]/g;
const CLASSES = new Map(
  Object.entries({
    alnum: 'a-zA-Z0-9',
    alpha: 'a-zA-Z',
    ascii: '\x01-.0-\x7f',
    blank: ' \t',
    cntrl: '\x01-\x1f\x7f',
    digit: '0-9',
    graph: '"-.0-~!',
    lower: 'a-z',
    print: ' -.0-~',
    punct: '"-.:-@[-`{-~!',
    space: ' \t-\r',
    upper: 'A-Z',
    word: 'a-zA-Z0-9_',
    xdigit: 'a-fA-F0-9',
  }),
);
/** Deeper brackets stand for themselves. */
const DEEPEST = 8;

const toSegmentEnd: Step = (path, from) => {
  const places = new Set(from);
  for (const at of places) if (at < path.length && path[at] !== '/') places.add(at + 1);
  return places;
};

function anyFolders(needsSlash: boolean): Step {
  return (path, from) => {
    const places = new Set(from);
    for (let at = Math.min(...from) + 1; at <= path.length; at++)
      if (!needsSlash || path[at - 1] === '/') places.add(at);
    return places;
  };
}

function oneCharacter(fits: (character: string) => boolean): Step {
  return (path, from) => {
    const places = new Set<number>();
    for (const at of from) {
      const character = at < path.length && String.fromCodePoint(path.codePointAt(at)!);
      if (character && fits(character)) places.add(at + character.length);
    }
    return places;
  };
}

function inSequence(steps: readonly Step[]): Step {
  return (path, from) =>
    steps.reduce((places, step) => (places.size > 0 ? step(path, places) : places), from);
}

function anyOf(steps: readonly Step[]): Step {
  return (path, from) => new Set(steps.flatMap((step) => [...step(path, from)]));
}

/** Groups inside groups ask about one place many times. */
function fromEachPlace(step: Step): (path: string, at: number) => Places {
  let known = { path: '', ends: [] as Places[] };
  return (path, at) => {
    if (known.path !== path) known = { path, ends: [] };
    return (known.ends[at] ??= step(path, new Set([at])));
  };
}

/** `{…}`, or `(…)` after one of `@ ? * + !`. */
function group(opener: string, choice: Step): Step {
  const endsFrom = fromEachPlace(choice);
  if (opener === '?(') return anyOf([inSequence([]), choice]);
  if (opener === '!(') {
    const othersFrom = (path: string, at: number): number[] =>
      [...toSegmentEnd(path, new Set([at]))].filter((end) => !endsFrom(path, at).has(end));
    return (path, from) => new Set([...from].flatMap((at) => othersFrom(path, at)));
  }
  if (opener !== '*(' && opener !== '+(') return choice;
  return (path, from) => {
    const places = new Set(opener === '*(' ? from : [...from].flatMap((at) => [...endsFrom(path, at)]));
    for (const at of places) for (const end of endsFrom(path, at)) places.add(end);
    return places;
  };
}

function stepOf(piece: string): Step {
  if (piece === '*') return toSegmentEnd;
  if (piece.startsWith('**')) return anyFolders(piece === '**/');
  if (piece === '?') return oneCharacter((character) => character !== '/');
  const [, negated, members] = /^\[([!^]?)(.+)\]$/su.exec(piece) ?? [];
  const asTyped = inSequence(
    [...piece.replace(/^\\(?=.)/su, '')].map((one) => oneCharacter((it) => it === one)),
  );
  if (!members) return asTyped;
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  const isMember = (it: string): boolean => ranges.some(([, low, high = low]) => it >= low && it <= high);
  // A folder may really be called `[old]`.
  return anyOf([asTyped, oneCharacter((it) => it !== '/' && isMember(it) === !negated)]);
}

/** Takes pieces from the end of the list, up to one of `enders`. */
function readSequence(pieces: string[], enders: readonly string[], depth: number): Step {
  const steps: Step[] = [];
  while (pieces.length > 0 && !enders.includes(pieces.at(-1)!)) {
    const piece = pieces.pop()!;
    const [divider, closer] = piece === '{' ? ',}' : /^[@?*+!]?\($/.test(piece) ? '|)' : '';
    if (!closer || depth === DEEPEST || !pieces.includes(closer)) {
      steps.push(stepOf(piece));
      continue;
    }
    const choices: Step[] = [];
    do choices.push(readSequence(pieces, [divider, closer], depth + 1));
    while (pieces.pop() === divider);
    const isPlainText = piece.length === 1 && choices.length === 1;
    steps.push(
      ...(isPlainText ? [stepOf(piece), choices[0], stepOf(closer)] : [group(piece, anyOf(choices))]),
    );
  }
  return inSequence(steps);
}

function spelledOut(_: string, from?: string, to = '', low = '', high = ''): string {
  if (from === undefined) return `[${low}-${high}]`;
  const numbers = Array.from({ length: Number(to) - Number(from) + 1 }, (_, index) => Number(from) + index);
  return `@(${numbers.map((number) => String(number).padStart(from.length, '0')).join('|')})`;
}

interface Pattern {
  /** From the config's folder, with `/` between names. */
  readonly glob: string;
  /** The names before the first wildcard. */
  readonly base: string;
  /** Typed with `!`. */
  readonly takesBack: boolean;
}

/** Before a bracket, a backslash is a glob's escape. */
const WINDOWS_SEPARATOR = /\\(?![[\](){}!])/g;
const WILDCARD = /[*?[({\\]/;

export function patternOf(typed: string): Pattern {
  // `!(…)` is a glob of its own.
  const takesBack = /^!(?!\()/.test(typed);
  const path = typed.slice(takesBack ? 1 : 0).trim();
  const glob = path.replace(WINDOWS_SEPARATOR, '/').replace(/^\.?\/|\/$/g, '');
  const wildcard = glob.search(WILDCARD);
  const base = wildcard < 0 ? glob : glob.slice(0, Math.max(0, glob.lastIndexOf('/', wildcard)));
  return { glob, base, takesBack };
}

/** The last pattern that matches a path, or a folder that it lies in, decides whether the list has it. */
export function globMatcher(typed: readonly string[]): (path: string) => boolean {
  const patterns = typed.map(patternOf).filter(({ glob }) => glob !== '');
  const steps = patterns.map(({ glob }) => {
    const whole = glob
      .normalize()
      .replace(/(?<=.)\/\*\*$/, '')
      .replace(NAMED_CLASS, (typed, name: string) => CLASSES.get(name) ?? typed)
      .replace(NUMBER_RANGE, spelledOut);
    return readSequence(whole.match(PIECE)!.reverse(), [], 0);
  });
  return (given) => {
    const path = given.normalize();
    const isWholeName = (end: number): boolean => end === path.length || path[end] === '/';
    const last = steps.findLastIndex((step) => [...step(path, new Set([0]))].some(isWholeName));
    return last >= 0 && !patterns[last].takesBack;
  };
}
