import { spanInText, START_OF_FILE } from '../../../game/level/source.ts';
import { REPLACEMENT_CHARACTER, type DecodedText } from '../decode.ts';
import type { Finding, Rule } from '../rule.ts';

export const desktopEncoding: Rule<DecodedText> = {
  name: 'desktop-encoding',
  severity: 'warning',
  desktopOnly: true,
  summary: 'The file is not plain UTF-8.',
  explanation:
    'wayout reads a byte-order mark and UTF-16 correctly. The desktop game does not: it shifts the first row, loses the manifest or crashes.',
  fix: 'Saves the file as UTF-8 without a mark, unless it has bytes whose meaning is unknown.',
  check,
};

function check({ text, encoding }: DecodedText): Finding[] {
  const help = 'Save the file as UTF-8, without a byte-order mark (BOM).';
  if (text.includes(REPLACEMENT_CHARACTER)) {
    const span = spanInText(text, text.indexOf(REPLACEMENT_CHARACTER), 1);
    const message = 'This character is not UTF-8; the file may have been saved as ANSI or Latin-1.';
    return [{ ...span, message, help }];
  }
  if (encoding === 'utf-8') return [];
  const message =
    encoding === 'utf-16'
      ? 'The file is saved as UTF-16, which the desktop game cannot read.'
      : 'The file starts with a byte-order mark, which the desktop game misreads.';
  // Text is always written as plain UTF-8, so there is nothing to edit.
  const fix = { title: 'Save as plain UTF-8', edits: [] };
  return [{ ...START_OF_FILE, message, help, fix }];
}
