import { createBitmap, type Rgb } from '../../game/art/bitmap.ts';
import { ART_CELL, VOID } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { cellAt, type Area, type Cell } from '../../game/level/level.ts';
import { placeOf } from '../../game/level/source.ts';
import { closeUpOf } from './core/close-up.ts';
import { isBeatable, type LevelDiff } from './core/compare.ts';
import { artOf } from '../preview/art.ts';
import { withBand, type Mark } from '../preview/bands.ts';
import { LETTER_HEIGHT, widthOf, write } from '../preview/font.ts';
import { MAX_PICTURE_SIDE, previewSize, renderPreview } from '../preview/preview.ts';
import { BACKGROUND, openBitmap, toPng, type Size } from '../preview/raster.ts';
import { fill } from '../preview/strokes.ts';
import type { FileVersion } from './review.ts';

/** Drawn twice as large, to fill a screen. */
const WIDEST_SMALL_MAP = 32;
const GAP = 32;
/** Captions grow by a step for each so many pixels of the picture's width, to be read when it is shown whole. */
const WIDTH_PER_CAPTION_STEP = 1600;

interface Panel extends Size {
  readonly png: Buffer;
  readonly caption: string;
  readonly colour: Rgb;
}

/** The same for both sides, and small enough for two to stand side by side. */
function tileFor(versions: readonly FileVersion[]): number {
  const widest = Math.max(...versions.map(({ map }) => map.level.width));
  const longest = Math.max(widest, ...versions.map(({ map }) => map.level.height));
  const fitting = Math.floor((MAX_PICTURE_SIDE - GAP) / 2 / longest);
  return Math.min(fitting, widest <= WIDEST_SMALL_MAP ? 2 * ART_CELL : ART_CELL);
}

/** `view` is the pixels to a cell of the whole map, or the part to show. */
async function panelOf(
  version: FileVersion,
  label: string,
  cells: readonly Cell[],
  kind: Mark['kind'],
  view: number | Area,
): Promise<Panel> {
  const { details, map, entry } = version;
  const { atlas } = await artOf(entry.pack);
  const marks = cells.map((cell) => ({ cell, kind }));
  const scene = { atlas, level: map.level, details };
  const verdict = isBeatable(version)
    ? { caption: label, colour: PALETTE.l }
    : { caption: `${label}: CANNOT BE BEATEN`, colour: PALETTE.R };
  if (typeof view === 'number') {
    const png = await renderPreview(scene, { marks, tile: view, wiring: true });
    return { ...previewSize(map.level, { tile: view }), ...verdict, png };
  }
  return withBand(scene, view, { marks }, async (band) => ({
    width: band.width,
    height: band.height,
    colour: verdict.colour,
    caption: `${verdict.caption} (FROM ${placeOf(map, cellAt(map.level, view.x, view.y))})`,
    png: await toPng(await openBitmap(band)),
  }));
}

async function sideBySide(panels: readonly Panel[]): Promise<Buffer> {
  const scale = 1 + Math.ceil(panels.reduce((sum, { width }) => sum + width, 0) / WIDTH_PER_CAPTION_STEP);
  const margin = 4 * scale;
  const widths = panels.map(({ width, caption }) => Math.max(width, widthOf(caption) * scale + 2 * margin));
  const lefts = [0, widths[0] + GAP];
  const strip = createBitmap(
    lefts[panels.length - 1] + widths[panels.length - 1],
    LETTER_HEIGHT * scale + 2 * margin,
  );
  fill(strip, 0, 0, strip.width, strip.height, VOID);
  panels.forEach(({ caption, colour }, index) => {
    fill(strip, lefts[index], 0, widths[index], strip.height, PALETTE.d);
    write(strip, caption, lefts[index] + margin, margin, scale, colour);
  });
  const bottom = Math.max(...panels.map(({ height }) => height));
  const maps = panels.map(({ png }, index) => ({ input: png, left: lefts[index], top: strip.height }));
  return toPng((await openBitmap(strip)).extend({ bottom, background: BACKGROUND }).composite(maps));
}

/** Before on the left and after on the right, or the one of them that can be drawn. */
export async function drawDiff(diff: LevelDiff<FileVersion>): Promise<Buffer | undefined> {
  const { status, cells } = diff;
  const [before, after] = [diff.before, diff.after].map((side) => (side?.map.readable ? side : undefined));
  const view = closeUpOf(diff) ?? tileFor([before, after].filter((side) => side !== undefined));
  const label = (side: string): string =>
    status === 'added' || status === 'removed' ? status.toUpperCase() : side;
  const panels = [
    // A broken picture in the old tiles must not fail the change that repairs it.
    before && (await panelOf(before, label('BEFORE'), cells.before, 'removed', view).catch(() => undefined)),
    after && (await panelOf(after, label('AFTER'), cells.after, 'added', view)),
  ].filter((panel) => panel !== undefined);
  return panels.length > 0 ? sideBySide(panels) : undefined;
}
