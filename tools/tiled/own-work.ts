import type { Registry } from '../../game/level/registry.ts';
import { writeLevel } from '../../game/level/write.ts';
import { TiledError } from './core/error.ts';
import { fromTiled, type Imported } from './core/import.ts';
import { readTextFile } from '../project/text-file.ts';
import { readTiledMap } from './read-map.ts';

/** Tiled writes this key into every map that it saves, and an export never has it. */
const SAVED_BY_TILED = /"tiledversion"\s*:/;

/** The notes count too: they tell of layers that an import leaves out. */
function contentOf({ level, sidecar, notes }: Imported): string {
  return JSON.stringify([writeLevel(level), sidecar, notes]);
}

/** Whether a `.tmj` has work done in Tiled that would be lost if the text of an export replaced it. */
export function holdsOwnWork(path: string, exported: string, registry: Registry): boolean {
  const old = readTextFile(path);
  if (old && !SAVED_BY_TILED.test(old.text)) return false;
  try {
    return contentOf(readTiledMap(path, registry)) !== contentOf(fromTiled(exported, registry, () => ''));
  } catch (error) {
    if (error instanceof TiledError) return true;
    throw error;
  }
}
