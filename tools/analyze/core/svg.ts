// What the graph and the chart share.
import { cssColour } from '../../../game/art/bitmap.ts';
import { PALETTE, type Colour } from '../../../game/art/palette.ts';
import { glyphsOf } from '../../../game/level/words.ts';

export const ink = (colour: Colour): string => cssColour(PALETTE[colour]);

/** A stranger's words stay words: no markup, and none of the characters that XML forbids. */
export function text(x: number, y: number, words: string, attributes = ''): string {
  const escaped = words
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${Math.round(x)}" y="${Math.round(y)}" ${attributes}>${escaped}</text>`;
}

/** Roughly, in Latin letters. The scripts from Chinese on, and emoji, take the room of two. */
export function widthOf(words: string): number {
  return glyphsOf(words).reduce((sum, glyph) => sum + (glyph >= '\u2e80' ? 2 : 1), 0);
}

export function shortened(words: string, most: number): string {
  let kept = '';
  for (const glyph of glyphsOf(words.slice(0, 16 * most))) {
    if (widthOf(kept + glyph) > most) return `${kept}…`;
    kept += glyph;
  }
  return kept;
}

/** A dark picture with a heading. */
export function sheet(width: number, height: number, title: string, body: readonly string[]): string {
  const [w, h] = [Math.ceil(width), Math.ceil(height)];
  const heading = shortened(title, Math.floor(w / 12));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" font-family="system-ui, sans-serif" font-size="13" fill="${ink('l')}">`,
    `<rect width="${w}" height="${h}" rx="8" fill="${ink('k')}"/>`,
    text(24, 36, heading, `font-size="19" font-weight="bold" fill="${ink('w')}"`),
    ...body,
    '</svg>\n',
  ].join('\n');
}
