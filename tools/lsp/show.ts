// Draws and plays unsaved text. The server loads this only when it is asked to, as it brings the art and the site.
import { ART_CELL } from '../../game/art/frames.ts';
import { NO_CELL } from '../../game/level/level.ts';
import { plural } from '../../game/level/words.ts';
import { encodeLevel, playUrl } from '../edit/share-link.ts';
import { describeError, UserError } from '../files/errors.ts';
import { isError } from '../lint/diagnostic.ts';
import { artOf } from '../preview/art.ts';
import { errorMarks } from '../preview/marks.ts';
import { renderPreview } from '../preview/preview.ts';
import { startDevServer, type DevServer } from '../publish/dev/server.ts';
import { assembleSite } from '../publish/site/assemble.ts';
import type { Preview } from './protocol.ts';
import type { MapReading } from './workspace.ts';

/** In pixels. A larger picture would lag behind the typing. */
const LONGEST_SIDE = 2048;

export async function previewOf({ entry, map, diagnostics }: MapReading, wiring: boolean): Promise<Preview> {
  const { details, pack } = entry;
  const { title } = details;
  if (!map.readable) return { title, summary: diagnostics.at(0)?.message ?? 'There is no map here.' };
  const { level } = map;
  const { width, height } = level;
  const errors = diagnostics.filter(isError).length;
  const warnings = diagnostics.length - errors;
  const problems = diagnostics.length > 0 && `${plural(errors, 'error')}, ${plural(warnings, 'warning')}`;
  try {
    const { atlas } = await artOf(pack);
    const fitting = Math.floor(LONGEST_SIDE / Math.max(width, height));
    const options = {
      tile: Math.min(atlas.skin?.previewCell ?? ART_CELL, fitting),
      wiring,
      marks: errorMarks(diagnostics),
    };
    const png = await renderPreview({ atlas, level, details }, options);
    const summary = `${width} × ${height} · ${problems || 'no problems'}`;
    return { title, summary, picture: { png: png.toString('base64'), width, height } };
  } catch (error) {
    return { title, summary: describeError(error) };
  }
}

let server: Promise<DevServer> | undefined;

/** The level travels in the link, so the site needs only the pack's tiles and art, and the bot has no work. */
export async function addressToPlay(
  { entry: { pack, details }, map }: MapReading,
  root?: string,
): Promise<string> {
  if (map.level.start === NO_CELL) throw new UserError('The map needs a start before it can be played.');
  const fragment = encodeLevel({ text: map.source, details });
  const art = await artOf(pack);
  const base = root ? new URL(root).pathname : '/';
  const site = await assembleSite({ pack, art, levels: new Map(), base, offline: false, problems: [] });
  const serving = await (server ??= startDevServer(site, 0));
  serving.show(site);
  return playUrl(root ?? serving.url, fragment);
}
