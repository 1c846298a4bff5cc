import { partOf, type Canvas, type Rgb, type Size } from '../../game/art/bitmap.ts';
import { ART_CELL, VOID } from '../../game/art/frames.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { cellAt, cellX, cellY, type Area } from '../../game/level/level.ts';
import { placeOf } from '../../game/level/source.ts';
import { sameSize } from '../edit/shapes.ts';
import { artOf } from '../preview/art.ts';
import { HALF_CELL, paintArea, type Mark } from '../preview/bands.ts';
import { inTurn } from '../preview/batch.ts';
import { LETTER_HEIGHT, widthOf, write } from '../preview/font.ts';
import { MAX_PICTURE_SIDE, previewSize, putMap } from '../preview/preview.ts';
import { drawPng } from '../preview/png.ts';
import { fill } from '../preview/strokes.ts';
import { isBeatable, type LevelDiff } from './core/compare.ts';
import type { FileVersion } from './review.ts';

/** Drawn twice as large, to fill a screen. */
const WIDEST_SMALL_MAP = 32;
/** In cells. A map within this is shown whole; on a larger one, a few marks would be hard to find. */
const LONGEST_WHOLE_SIDE = 128;
const LONGEST_CLOSE_UP = 90;
const CLOSE_UP_MARGIN = 12;
const GAP = 32;
/** Larger pictures are drawn one at a time. */
const MOST_PIXELS_AT_ONCE = 2048 * 2048;
/** Captions grow by a step for each so many pixels of the picture's width, to be read when it is shown whole. */
const WIDTH_PER_CAPTION_STEP = 1600;

interface Panel extends Size {
  paint(target: Canvas): void | Promise<void>;
  readonly caption: string;
  readonly colour: Rgb;
}

/** The part of a large map that holds all its changed cells, if they lie close together. */
export function closeUpOf({ before, after, cells }: LevelDiff): Area | undefined {
  if (!before || !after || cells.after.length === 0) return undefined;
  const [old, now] = [before.map.level, after.map.level];
  if (!sameSize(old, now) || Math.max(now.width, now.height) <= LONGEST_WHOLE_SIDE) return undefined;
  const changed = cells.before.concat(cells.after);
  const extent = (along: typeof cellX, size: number): [start: number, length: number] => {
    const start = changed.reduce((least, cell) => Math.min(least, along(now, cell) - CLOSE_UP_MARGIN), size);
    const last = changed.reduce((most, cell) => Math.max(most, along(now, cell) + CLOSE_UP_MARGIN), 0);
    return [Math.max(0, start), Math.min(size, last + 1) - Math.max(0, start)];
  };
  const [[x, width], [y, height]] = [extent(cellX, now.width), extent(cellY, now.height)];
  return Math.max(width, height) <= LONGEST_CLOSE_UP ? { x, y, width, height } : undefined;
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
  marks: Mark[],
  view: number | Area,
): Promise<Panel> {
  const { details, map, entry } = version;
  const scene = { atlas: (await artOf(entry.pack)).atlas, level: map.level, details };
  const [caption, colour] =
    isBeatable(version) === false ? [`${label}: CANNOT BE BEATEN`, PALETTE.R] : [label, PALETTE.l];
  if (typeof view === 'number') {
    const notes = { marks, wiring: view >= HALF_CELL, rough: view < HALF_CELL };
    return {
      ...previewSize(map.level, { tile: view }),
      caption,
      colour,
      paint: (target) => putMap(target, scene, notes),
    };
  }
  return {
    width: view.width * ART_CELL,
    height: view.height * ART_CELL,
    colour,
    caption: `${caption} (FROM ${placeOf(map, cellAt(map.level, view.x, view.y))})`,
    paint: (target) => paintArea(target, scene, view, { marks }),
  };
}

async function sideBySide(panels: readonly Panel[]): Promise<Buffer> {
  const scale = 1 + Math.ceil(panels.reduce((sum, { width }) => sum + width, 0) / WIDTH_PER_CAPTION_STEP);
  const margin = 4 * scale;
  const widths = panels.map(({ width, caption }) => Math.max(width, widthOf(caption) * scale + 2 * margin));
  const lefts = [0, widths[0] + GAP];
  const strip = LETTER_HEIGHT * scale + 2 * margin;
  const size = {
    width: lefts[panels.length - 1] + widths[panels.length - 1],
    height: strip + Math.max(...panels.map(({ height }) => height)),
  };
  const draw = (): Promise<Buffer> =>
    drawPng(size, async (picture) => {
      for (const [index, panel] of panels.entries()) {
        // Only what the panel leaves bare, beside it and below it.
        fill(picture, lefts[index] + panel.width, 0, widths[index] - panel.width + GAP, size.height, VOID);
        fill(picture, lefts[index], strip + panel.height, panel.width, size.height, VOID);
        fill(picture, lefts[index], 0, widths[index], strip, PALETTE.d);
        write(picture, panel.caption, lefts[index] + margin, margin, scale, panel.colour);
        await panel.paint(partOf(picture, { ...panel, x: lefts[index], y: strip }));
      }
    });
  return size.width * size.height > MOST_PIXELS_AT_ONCE ? inTurn(draw) : draw();
}

/** Before on the left and after on the right, or the one of them that can be drawn. */
export async function drawDiff(diff: LevelDiff<FileVersion>): Promise<Buffer | undefined> {
  const { status, cells } = diff;
  const [before, after] = [diff.before, diff.after].map((side) => (side?.map.readable ? side : undefined));
  const view = closeUpOf(diff) ?? tileFor([before, after].filter((side) => side !== undefined));
  const label = (side: string): string =>
    status === 'added' || status === 'removed' ? status.toUpperCase() : side;
  const gone = cells.before.map((cell): Mark => ({ cell, kind: 'removed' }));
  const fresh = cells.after.map((cell): Mark => ({ cell, kind: 'added' }));
  const panels = [
    // A broken picture in the old tiles must not fail the change that repairs it.
    before && (await panelOf(before, label('BEFORE'), gone, view).catch(() => undefined)),
    after && (await panelOf(after, label('AFTER'), fresh, view)),
  ].filter((panel) => panel !== undefined);
  return panels.length > 0 ? sideBySide(panels) : undefined;
}
