// The costly work on each level: it is painted here while another thread studies it. Both are cached by content.
import type { Size } from '../../../game/art/bitmap.ts';
import { collisionKey } from '../../../game/level/file-names.ts';
import type { Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import { writeLevel } from '../../../game/level/write.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { readMap } from '../../pack/read.ts';
import { isError, type Diagnostic } from '../../lint/diagnostic.ts';
import type { Art } from '../../preview/art.ts';
import type { Mark } from '../../preview/bands.ts';
import { forEachPicture, inTurn } from '../../preview/batch.ts';
import { errorMarks } from '../../preview/marks.ts';
import { previewSize } from '../../preview/preview.ts';
import type { StoredFile } from '../files.ts';
import { picturesOf } from './pictures.ts';
import { withStudyThread, type Ask, type Study } from './study.ts';

/** A larger map is studied on a thread that ends before it is painted, so that the two do not hold their memory together. */
const MOST_CELLS_SIDE_BY_SIDE = 512 * 512;

export interface PreparedLevel extends Study {
  /** The map, as the player and the desktop game read it. */
  readonly text: string;
  readonly pictures: Record<string, StoredFile>;
  readonly previewSize: Size;
}

/** In the pack's order. */
export type PreparedLevels = ReadonlyMap<LevelEntry, PreparedLevel>;

/** Of levels that would share an address, only the first. */
export function withOwnPages(entries: readonly LevelEntry[]): LevelEntry[] {
  const taken = new Set<string>();
  return entries.filter(({ slug }) => !taken.has(collisionKey(slug)) && taken.add(collisionKey(slug)));
}

interface MapToPrepare {
  readonly entry: LevelEntry;
  readonly text: string;
  readonly marks: Mark[];
  readonly studied: Promise<Study>;
}

/** Nothing for a file that holds no map at all. One with errors is drawn with them marked, and not played. */
function startOn(entry: LevelEntry, diagnostics: readonly Diagnostic[], ask: Ask): MapToPrepare | [] {
  const { details, path, pack } = entry;
  const { map, ...typed } = readMap(entry);
  if (!map.readable) return [];
  // With a text rule turned off, the file as typed could mean something else to the desktop game.
  const text = map.exact ? typed.text : writeLevel(map.level);
  const options = diagnostics.some(isError) ? { heroes: [] } : { place: { path, root: pack.root } };
  const study = (thread: Ask): Promise<Study> =>
    thread({ text, registry: pack.registry.data, details }, options);
  const isLarge = map.level.tiles.length > MOST_CELLS_SIDE_BY_SIDE;
  const studied = isLarge ? inTurn(() => withStudyThread(study)) : study(ask);
  return { entry, text, marks: errorMarks(diagnostics), studied };
}

async function finish({ entry, text, marks, studied }: MapToPrepare, art: Art): Promise<PreparedLevel> {
  const { details, pack } = entry;
  const read = (): Level => parseMap(text, pack.registry).level;
  const level = read();
  const pictures = await picturesOf({ art, read, details, accent: pack.config.site?.accent, marks }, level);
  return { text, pictures, previewSize: previewSize(level), ...(await studied) };
}

/** In the order given, without the files that hold no map. */
export function prepareLevels(
  entries: readonly LevelEntry[],
  art: Art,
  { lint, onDone }: { lint?: (entry: LevelEntry) => readonly Diagnostic[]; onDone?: () => void },
): Promise<PreparedLevels> {
  return withStudyThread(async (ask) => {
    const maps = entries.flatMap((entry) => startOn(entry, lint?.(entry) ?? [], ask));
    const done = new Map<LevelEntry, PreparedLevel>();
    const painting = forEachPicture(maps, async (map) => {
      done.set(map.entry, await finish(map, art));
      onDone?.();
    });
    await Promise.all([painting, ...maps.map(({ studied }) => studied)]);
    return new Map(maps.map(({ entry }) => [entry, done.get(entry)!]));
  });
}
