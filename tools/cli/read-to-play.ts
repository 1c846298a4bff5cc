import type { Level } from '../../game/level/level.ts';
import type { LevelEntry } from '../pack/pack.ts';
import { readMap } from '../pack/read.ts';
import { warn } from './output.ts';

/** The best reading of a map, with a warning if that is not just what was typed. */
export function readToPlay(entry: LevelEntry): Level {
  const { map } = readMap(entry);
  if (!map.exact) warn(`${entry.file}: The text of the map has errors. Run wayout lint to see them.`);
  return map.level;
}
