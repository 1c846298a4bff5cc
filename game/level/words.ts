/** "1 gate", "2 gates", "2 switches". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : /[cs]h$/.test(noun) ? 'es' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Words for the first items, and "3 more" for the rest. */
export function firstNamed<Item>(
  items: ArrayLike<Item>,
  most: number,
  name: (item: Item, index: number) => string,
): string[] {
  const rest = items.length > most ? [`${items.length - most} more`] : [];
  const length = Math.min(most, items.length);
  return [...Array.from({ length }, (_, index) => name(items[index], index)), ...rest];
}

/** A role as it stands in a sentence: "small key". */
export function roleName(role: string): string {
  return role === 'one-way' ? role : role.replaceAll('-', ' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A glyph where a space would not be seen. */
export function shownGlyph(glyph: string): string {
  return glyph === ' ' ? '␣' : glyph;
}

const MOST_QUOTED = 40;

/** Text from a file, cut short and with its control characters made visible, to stand in a message. */
export function quoted(text: string): string {
  return quotedUpTo(MOST_QUOTED, text);
}

export function quotedUpTo(most: number, text: string): string {
  const characters = [...text.slice(0, 2 * most + 1)];
  const shown = characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
  const show = (character: string): string => `<${codePointName(character)}>`;
  return `"${shown.replace(INVISIBLE(), show).replace(/\p{Cc}/gu, show)}"`;
}

/** "U+200B". */
export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Making a pattern with Unicode properties costs up to a millisecond, and most runs use none. */
export function lazyPattern(source: string, flags: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => (pattern ??= new RegExp(source, flags));
}

const EMOJI_TAIL = '[\\p{M}\\p{Emoji_Modifier}\\u{e0020}-\\u{e007f}]{0,9}';
const EMOJI = `\\p{Extended_Pictographic}${EMOJI_TAIL}`;

/** A pattern for what shows as one character: a flag, an emoji sequence as UTS #51 has it, or a letter and its accents. */
export const GLYPH = `\\p{Regional_Indicator}{2}|${EMOJI}(?:\\u200d${EMOJI}){0,9}|.\\p{M}{0,9}`;

export function glyphsOf(text: string): string[] {
  return text.match(new RegExp(GLYPH, 'gsu')) ?? [];
}

export function hasInvisible(text: string): boolean {
  // The first test is many times quicker, and settles nearly every line.
  return /[^\t -~]/.test(text) && text.search(INVISIBLE()) >= 0;
}

/** Characters that take no room, which come along when text is pasted. The joiners within an emoji are not among them. */
export const INVISIBLE = lazyPattern(
  `(?![\\t-\\r])[\\p{Cc}\\p{Cf}\\p{Variation_Selector}]` +
    `(?<!${EMOJI}[\\ufe0e\\ufe0f\\u{e0020}-\\u{e007f}])(?!(?<=${EMOJI}\\u200d)${EMOJI}|(?<=\\ufe0f)\\u20e3)`,
  'gu',
);
