import {
  createScanner,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { spanInText, START_OF_FILE, type Problem, type Span } from '../../game/level/source.ts';

export type JsonPath = readonly (string | number)[];

/** Finds a value, or with `'key'` its name. A path that is not there gives the nearest parent. */
export type Locate = (path: JsonPath, part?: 'key') => Span;

const COMPLAINTS: Record<string, string> = {
  InvalidCommentToken: 'JSON has no comments',
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end',
  PropertyNameExpected: 'a key in double quotes is expected here',
  ValueExpected: 'a value is expected here',
  UnexpectedEndOfString: 'this text has no closing quote',
  InvalidEscapeCharacter: 'a backslash must be doubled; in a path, write /',
  InvalidCharacter: 'text cannot hold a tab or a control character',
};

/** The parser recurses, so a file of nothing but brackets can exhaust the stack. */
function unlessTooDeep<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function explain(text: string, error: ParseError | undefined): [Span, string] {
  if (text.trim() === '') return [START_OF_FILE, 'the file is empty'];
  if (text.includes('\0'))
    return [START_OF_FILE, 'it holds NUL bytes, as UTF-16 without a byte-order mark does'];
  if (!error) return [START_OF_FILE, 'it is nested too deeply'];
  const before = text.slice(0, error.offset).trimEnd();
  const found = text.charAt(error.offset);
  if (before.endsWith(',') && /[\]}]/.test(found)) {
    return [spanInText(text, before.length - 1, 1), 'no comma may follow the last item'];
  }
  // A lone backslash, as a glyph may be, swallows its closing quote, so the parser stumbles only later in the line.
  const lineStart = text.lastIndexOf('\n', error.offset) + 1;
  const swallowed = /"\\"\s*(?:[,}]|$)/.exec(text.slice(lineStart, error.offset + error.length));
  if (swallowed)
    return [spanInText(text, lineStart + swallowed.index + 1, 1), COMPLAINTS.InvalidEscapeCharacter];
  const complaint = text.startsWith('```', error.offset)
    ? 'a code fence was pasted with it'
    : (COMPLAINTS[printParseErrorCode(error.error)] ?? 'keys and text need straight double quotes');
  return [spanInText(text, found ? error.offset : before.length, error.length), complaint];
}

/** Counts keys, values and punctuation marks without keeping any. */
export function hasMoreTokens(text: string, most: number): boolean {
  if (text.length <= most) return false;
  const scanner = createScanner(text, true);
  for (let count = 0; count <= most; count++) {
    scanner.scan();
    if (scanner.getTokenOffset() >= text.length) return false;
  }
  return true;
}

/** Strict JSON. Of a broken file it gives the first slip, and as much of the value as can be made out. */
export function parseJson(text: string): { value: unknown; slip?: Problem } {
  try {
    return { value: JSON.parse(text) };
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = unlessTooDeep(() => parse(text, errors, { disallowComments: true }));
    const [span, complaint] = explain(text, errors.at(0));
    const help = 'Mend the JSON here, then lint again.';
    return { value, slip: { ...span, message: `This is not valid JSON: ${complaint}.`, help } };
  }
}

interface RepeatedKey {
  readonly key: string;
  readonly offset: number;
  readonly length: number;
}

/** JSON keeps the last value of a key without a word, so two entries that lack a `}, {` between them become one. */
export function findRepeatedKeys(text: string): RepeatedKey[] {
  const objects: Set<string>[] = [];
  const repeats: RepeatedKey[] = [];
  unlessTooDeep(() =>
    visit(text, {
      onObjectBegin: () => void objects.push(new Set()),
      onObjectEnd: () => void objects.pop(),
      onObjectProperty(key, offset, length) {
        const keys = objects.at(-1)!;
        if (keys.has(key)) repeats.push({ key, offset, length });
        keys.add(key);
      },
    }),
  );
  return repeats;
}

/** Of a key that is given twice, the last counts. */
function childOf(node: Node | undefined, step: string | number): Node | undefined {
  if (node?.type === 'array') return node.children?.[Number(step)];
  return node?.children?.findLast(({ children }) => children?.[0].value === String(step))?.children?.[1];
}

export function locatorOf(text: string): Locate {
  let tree: Node | undefined;
  const locate: Locate = (path, part) => {
    tree ??= unlessTooDeep(() => parseTree(text));
    if (!tree) return START_OF_FILE;
    const value = path.reduce<Node | undefined>(childOf, tree);
    if (!value) return locate(path.slice(0, -1));
    const node = part === 'key' ? (value.parent?.children?.[0] ?? value) : value;
    return spanInText(text, node.offset, node.length);
  };
  return locate;
}
