// A 5×7 font of capitals. It is ours so that pictures are the same on every machine, whatever fonts it has.
import type { Canvas, Rgb } from '../../game/art/bitmap.ts';
import { fill } from './strokes.ts';

export const LETTER_HEIGHT = 7;

/** Each row is five pixels, written as one digit of base 32: `v` is a full row and `h` its two ends. */
// prettier-ignore
const GLYPHS: Record<string, string> = {
  A: 'ehhvhhh', B: 'uhhuhhu', C: 'ehggghe', D: 'uhhhhhu', E: 'vgguggv', F: 'vgguggg', G: 'ehgnhhf',
  H: 'hhhvhhh', I: 'e44444e', J: '72222ic', K: 'hikokih', L: 'ggggggv', M: 'hrllhhh', N: 'hhpljhh',
  O: 'ehhhhhe', P: 'uhhuggg', Q: 'ehhhlid', R: 'uhhukih', S: 'fgge11u', T: 'v444444', U: 'hhhhhhe',
  V: 'hhhhha4', W: 'hhhllrh', X: 'hha4ahh', Y: 'hha4444', Z: 'v1248gv',
  Æ: 'fkkukkn', Ø: 'ehjlphe', Ł: '88ac8of', Œ: 'fkkmkkf', Đ: 'e99t99e',
  0: 'ehhhhhe', 1: '4c4444e', 2: 'eh1248v', 3: 'u11e11u', 4: '26aiv22', 5: 'vgu11he', 6: '68guhhe',
  7: 'v124888', 8: 'ehhehhe', 9: 'ehhf12c',
  ' ': '0000000', '.': '0000004', ',': '0000048', ':': '0040040', ';': '0040048', '!': '4444404',
  '?': 'eh12404', "'": '4480000', '"': 'aa00000', '-': '000e000', '+': '044v440', '/': '11248gg',
  '(': '2488842', ')': '8422248', '&': 'cik8lid', '#': 'aavavaa', '_': '000000v', '×': '00a4a00', '·': '0004000',
};

/** Two rows each, drawn above the letter that they follow. */
// prettier-ignore
const ACCENTS: Record<string, string> = {
  '\u0300': '84', '\u0301': '24', '\u0302': '4a', '\u0303': 'dm', '\u0307': '04', '\u0308': '0a', '\u030a': 'ea', '\u030c': 'a4',
};

const ADVANCE = 6;

/** The text in the font's letters, without symbols that it lacks. Empty if it would lose a letter. */
export function printable(text: string): string {
  const plain = text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, '-');
  const characters = [...plain.replace(/\s/g, ' ')];
  const isKnown = (character: string): boolean => character in GLYPHS || character in ACCENTS;
  if (characters.some((character) => !isKnown(character) && /[\p{L}\p{N}]/u.test(character))) return '';
  return characters.filter(isKnown).join('').replace(/ +/g, ' ').trim();
}

/** In pixels of the font, for `printable` text. */
export function widthOf(text: string): number {
  return [...text].filter((character) => character in GLYPHS).length * ADVANCE - 1;
}

export function write(
  target: Canvas,
  text: string,
  left: number,
  top: number,
  scale: number,
  colour: Rgb,
): void {
  let column = -ADVANCE;
  for (const character of text) {
    const isAccent = character in ACCENTS;
    if (!isAccent) column += ADVANCE;
    [...(isAccent ? ACCENTS : GLYPHS)[character]].forEach((digit, row) => {
      const y = top + (isAccent ? row - 3 : row) * scale;
      for (let bit = 0; bit < 5; bit++) {
        if (parseInt(digit, 32) & (16 >> bit))
          fill(target, left + (column + bit) * scale, y, scale, scale, colour);
      }
    });
  }
}
