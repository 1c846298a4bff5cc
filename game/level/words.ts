/** "1 gate", "2 gates". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const MOST_QUOTED = 40;

/** Text from a file, cut short and with its control characters made visible, to stand in a message. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 2 * MOST_QUOTED + 1)];
  const shown = characters.slice(0, MOST_QUOTED).join('') + (characters.length > MOST_QUOTED ? '…' : '');
  return `"${shown.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `<${codePointName(character)}>`)}"`;
}

/** "U+200B". */
export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}
