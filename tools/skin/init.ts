// Writes the built-in art out as a sheet, and a skin that draws with that sheet.
import { join } from 'node:path';
import { createBitmap, paste, scaled, type Rect } from '../../game/art/bitmap.ts';
import { ART_CELL, type Atlas } from '../../game/art/frames.ts';
import { THEMES } from '../../game/level/themes.ts';
import { UserError } from '../files/errors.ts';
import { displayPath } from '../files/paths.ts';
import { disk } from '../files/tree.ts';
import { writeAtomic } from '../files/write.ts';
import { readBuiltAtlas } from '../preview/built-atlas.ts';
import { openBitmap } from '../preview/raster.ts';
import { slotsOf } from './slots.ts';

const SKIN_NAME = 'skin.json';
const SHEET_NAME = 'sheet.png';

/** In art pixels. */
const SHEET_WIDTH = 40 * ART_CELL;
const GRID = ART_CELL / 2;

/** The frames of one picture, side by side. */
interface Strip {
  readonly name: string;
  readonly theme?: string;
  readonly sources: readonly Rect[];
}

/** `wall` is left out, since a picture for it would take the place of `wall-top` and `wall-face`. */
function stripsOf({ frames }: Atlas): Strip[] {
  const slots = slotsOf(frames).filter(({ name }) => name !== 'wall');
  const themeOf = (frame: string): string | undefined =>
    THEMES.find((theme) => frame.startsWith(`${theme}/`));
  return [...THEMES, undefined].flatMap((theme) =>
    slots.flatMap(({ name, frames: all }) => {
      const sources = all.filter((frame) => themeOf(frame) === theme).map((frame) => frames[frame]);
      return sources.length > 0 ? { name, theme, sources } : [];
    }),
  );
}

/** Each kind of thing starts a row, and each picture starts on a grid, which a paint program can show. */
function layOut(strips: readonly Strip[]): { placed: (Strip & Rect)[]; height: number } {
  const onGrid = (length: number): number => Math.ceil(length / GRID) * GRID;
  const kindOf = (strip?: Strip): string | undefined =>
    strip && (strip.theme ?? strip.name.match(/^(hero|boss|prop)\/\w+|^\w+\//)?.[0]);
  let [x, y, bottom] = [0, 0, 0];
  const placed = strips.map((strip, index) => {
    const [{ width, height }] = strip.sources;
    const length = width * strip.sources.length;
    if (x + length > SHEET_WIDTH || kindOf(strip) !== kindOf(strips[index - 1])) [x, y] = [0, bottom];
    const place = { ...strip, x, y, width, height };
    x += onGrid(length);
    bottom = Math.max(bottom, y + onGrid(height));
    return place;
  });
  return { placed, height: bottom };
}

function skinText(placed: readonly (Strip & Rect)[], zoom: number): string {
  const entries = (theme: string | undefined, indent: string): string =>
    placed
      .filter((strip) => strip.theme === theme)
      .map(({ name, x, y, width, height, sources: { length } }) => {
        const rect = [x, y, width, height].map((side) => side * zoom).join(', ');
        return `${indent}"${name}": { "rect": [${rect}]${length > 1 ? `, "frames": ${length}` : ''} }`;
      })
      .join(',\n');
  // Written by line, so that each picture has one.
  return `{
  "version": 1,
  "cell": ${ART_CELL * zoom},
  "image": "${SHEET_NAME}",
  "faces": true,
  "shadows": true,
  "light": true,
  "themes": {
${THEMES.map((theme) => `    "${theme}": {\n${entries(theme, '      ')}\n    }`).join(',\n')}
  },
  "pictures": {
${entries(undefined, '    ')}
  }
}
`;
}

/** Gives the paths written. `zoom` is how many pixels of the sheet make one of ours. */
export async function initSkin(folder: string, zoom: number): Promise<string[]> {
  const paths = [SKIN_NAME, SHEET_NAME].map((name) => join(folder, name));
  const taken = paths.find((path) => disk.stat(path));
  if (taken) throw new UserError(`${displayPath(taken)} is already there. Give another folder.`, 1);

  const atlas = readBuiltAtlas();
  const { placed, height } = layOut(stripsOf(atlas));
  const sheet = createBitmap(SHEET_WIDTH * zoom, height * zoom);
  for (const { sources, x, y, width } of placed) {
    sources.forEach((source, step) => {
      const picture = scaled(atlas, source, source.width * zoom, source.height * zoom);
      paste(sheet, (x + step * width) * zoom, y * zoom, picture);
    });
  }
  writeAtomic(paths[1], await (await openBitmap(sheet)).png().toBuffer());
  writeAtomic(paths[0], skinText(placed, zoom));
  return paths;
}
