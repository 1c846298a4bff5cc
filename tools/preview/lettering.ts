// A line of text for a picture: in our own capitals where they can spell it, and else in Unifont, which has every script.
import { join } from 'node:path';
import type { Canvas, Rgb } from '../../game/art/bitmap.ts';
import { packageRoot } from '../files/package.ts';
import { LETTER_HEIGHT, printable, widthOf, write } from './font.ts';
import { CHANNELS, openImage, toRaster } from './raster.ts';
import { fill } from './strokes.ts';

/** Where the build leaves the font. */
export const UNIFONT = 'dist/unifont.ttf';

/** Its letters are 16 pixels tall, about twice as tall as ours. */
const UNIFONT_NAME = 'UnifontExMono 16';

export interface Lettering {
  /** How many of the picture's pixels one of the font's takes. */
  readonly scale: number;
  write(target: Canvas, left: number, middle: number, colour: Rgb): void;
}

/** In pixels of its font. */
interface Line {
  readonly width: number;
  readonly height: number;
  write(target: Canvas, left: number, top: number, scale: number, colour: Rgb): void;
}

async function inCapitals(text: string): Promise<Line> {
  return {
    width: widthOf(text),
    height: LETTER_HEIGHT,
    write: (target, ...place) => write(target, text, ...place),
  };
}

/** sharp joins the letters and puts them in their order. It reads the text as markup, so all of it is escaped. */
async function inUnifont(text: string): Promise<Line> {
  const markup = [...text].map((character) => `&#${character.codePointAt(0)};`).join('');
  const fontfile = join(packageRoot(), UNIFONT);
  const image = await openImage({ text: { text: markup, font: UNIFONT_NAME, fontfile } });
  const { width, height, pixels } = await toRaster(image.toColourspace('srgb')).catch((error: Error) => {
    if (error.message.includes('no text to render')) return { width: 0, height: 0, pixels: [] };
    throw error;
  });
  const writeLine: Line['write'] = (target, left, top, scale, colour) => {
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      if (pixels[at * CHANNELS] > 127) fill(target, left + x * scale, top + y * scale, scale, scale, colour);
    }
  };
  return { width, height, write: writeLine };
}

/** Cut with dots where it would be wider than `room`. No line holds more characters than it has pixels. */
async function shortened(text: string, room: number, set: (text: string) => Promise<Line>): Promise<Line> {
  const start = [...text].slice(0, room).join('');
  const letters = Array.from(new Intl.Segmenter().segment(start), ({ segment }) => segment);
  let line = await set(start);
  while (line.width > room) {
    letters.length = Math.floor((letters.length * room) / line.width);
    line = await set(`${letters.join('').trimEnd()}...`);
  }
  return line;
}

/** As large as fits `room`, within the scales, which are those of our capitals. Undefined if there is nothing to see. */
export async function letteringOf(
  text: string,
  room: number,
  scales: { largest: number; smallest: number },
): Promise<Lettering | undefined> {
  const capitals = printable(text);
  const visible = text.replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ').trim();
  if (!visible) return undefined;
  const [largest, smallest] = [scales.largest, scales.smallest].map((scale) =>
    capitals ? scale : Math.ceil(scale / 2),
  );
  const line = await shortened(
    capitals || visible,
    Math.floor(room / smallest),
    capitals ? inCapitals : inUnifont,
  );
  if (line.width === 0) return undefined;
  const scale = Math.min(largest, Math.floor(room / line.width));
  return {
    scale,
    write: (target, left, middle, colour) =>
      line.write(target, left, middle - Math.floor((line.height * scale) / 2), scale, colour),
  };
}
