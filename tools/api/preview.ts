import type { LevelDetails } from '../../game/level/details.ts';
import { DEFAULT_THEME, THEMES, type Theme } from '../../game/level/themes.ts';
import { artOf } from '../preview/art.ts';
import { MAX_PICTURE_SIDE, renderPreview } from '../preview/preview.ts';
import { checkChoice, checkWhole } from './checks.ts';
import { ownerOf, readingOf, type Level, type Source } from './maps.ts';

export interface PreviewOptions {
  readonly theme?: Theme;
  /** The level's id, which picks the look of its boss. */
  readonly id?: string;
  /** Pixels to a cell; 16 if left out. */
  readonly tile?: number;
  /** Draws links from triggers to gates, and the route. */
  readonly wiring?: boolean;
  /** False leaves the route out of the wiring. */
  readonly route?: boolean;
}

/** The bytes of a PNG, as `wayout preview` draws it. */
export function preview(source: Level | Source, options: PreviewOptions = {}): Promise<Uint8Array> {
  return previewWith({}, source, options);
}

/** `known` are the details of a pack's level. */
export async function previewWith(
  known: Partial<LevelDetails>,
  source: Level | Source,
  options: PreviewOptions = {},
): Promise<Uint8Array> {
  const { theme = known.theme ?? DEFAULT_THEME, id = known.id ?? '', tile, wiring, route } = options;
  checkChoice('theme', theme, THEMES);
  if (tile !== undefined) checkWhole('tile', tile, 1, MAX_PICTURE_SIDE);
  const { level, tiles } = readingOf(source);
  const { atlas } = await artOf(ownerOf(tiles));
  return renderPreview({ atlas, level, details: { ...known, id, theme } }, { tile, wiring, route });
}
