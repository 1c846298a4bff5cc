import { dirname } from 'node:path';
import { ART_CELL } from '../../game/art/frames.ts';
import type { Cell } from '../../game/level/level.ts';
import type { LevelDiff } from '../diff/compare.ts';
import { loadArt } from '../preview/art.ts';
import type { Mark } from '../preview/bands.ts';
import { sideBySide } from '../preview/pair.ts';
import { renderPreview } from '../preview/preview.ts';
import type { FileVersion } from './review.ts';

/** Drawn twice as large, to fill a screen. */
const WIDEST_SMALL_MAP = 32;

async function pictureOf(
  version: FileVersion,
  cells: readonly Cell[],
  kind: Mark['kind'],
  tile: number,
): Promise<Buffer> {
  const { details, map, entry } = version;
  const { atlas } = await loadArt(map.level.registry, dirname(entry.pack.tilesPath ?? '.'));
  const marks = cells.map((cell) => ({ cell, kind }));
  return renderPreview({ atlas, level: map.level, details }, { marks, tile, wiring: true });
}

/** Before on the left and after on the right, or the one of them that can be drawn. */
export async function drawDiff({
  before,
  after,
  cells,
}: LevelDiff<FileVersion>): Promise<Buffer | undefined> {
  const isSmall = [before, after].every((version) => (version?.map.level.width ?? 0) <= WIDEST_SMALL_MAP);
  const tile = isSmall ? 2 * ART_CELL : ART_CELL;
  // A broken picture in the old tiles must not fail the change that repairs it.
  const left = before?.map.readable
    ? await pictureOf(before, cells.before, 'removed', tile).catch(() => undefined)
    : undefined;
  const right = after?.map.readable ? await pictureOf(after, cells.after, 'added', tile) : undefined;
  return left && right ? sideBySide(left, right) : (left ?? right);
}
