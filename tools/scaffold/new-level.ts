import { basename, dirname, join, resolve } from 'node:path';
import { customDetails } from '../../game/level/details.ts';
import type { Theme } from '../../game/level/themes.ts';
import { quoted } from '../../game/level/words.ts';
import { writeLevel } from '../../game/level/write.ts';
import { levelName, needsSidecar, sidecarText } from '../edit/level-file.ts';
import { starterLevel } from '../edit/paint.ts';
import { UserError } from '../files/errors.ts';
import { DEFAULT_PACK, CUSTOM_FOLDER, collisionKey, slugOf } from '../../game/level/file-names.ts';
import { loadPack } from '../pack/load.ts';
import { findManifest } from '../pack/manifest.ts';
import { displayPath } from '../files/paths.ts';
import { configuredPack, registryFor } from '../pack/settings.ts';
import { writeAtomic } from '../files/write.ts';
import { isTaken } from './repository.ts';

/** The default pack, unless there is none here and this folder lies in a pack, where a second would only hide. */
export function nearestPack(folder: string): string {
  const configured = configuredPack(folder);
  if (configured) return configured;
  const usual = join(folder, DEFAULT_PACK);
  if (isTaken(usual)) return usual;
  const manifest = findManifest(folder);
  if (manifest) return dirname(manifest);
  return [CUSTOM_FOLDER, DEFAULT_PACK].includes(basename(folder)) ? folder : usual;
}

/** Adds a small level that can be won to a pack's custom folder, and returns the paths written. */
export async function addLevel(wanted: string, given?: string, theme?: Theme): Promise<string[]> {
  const usual = nearestPack(resolve());
  const packPath = given ?? usual;
  // One word that names no folder, where there is a pack already, is more likely the rest of a name typed without quotes.
  if (!isTaken(packPath) && !/[/\\]/.test(packPath) && isTaken(usual))
    throw new UserError(
      `There is no pack ${quoted(packPath)}. Put a name with spaces in quotes, as in ${quoted(`${wanted} ${packPath}`)}, or write ./${packPath} to start a pack.`,
    );
  const typed = wanted.replace(/\.txt$/i, '').trim();
  if (typed === '' || /[/\\]/.test(typed))
    throw new UserError(`Give the level a name, such as "Rat cellar", not ${quoted(wanted)}.`);
  const name = levelName(typed);
  const pack = isTaken(packPath) ? await loadPack(packPath) : undefined;
  const root = pack?.root ?? resolve(packPath);
  const stem = join(root, basename(root) === CUSTOM_FOLDER ? '' : CUSTOM_FOLDER, name);

  const slug = collisionKey(slugOf(customDetails(name).id));
  const rival = pack?.levels.find((entry) => collisionKey(entry.slug) === slug)?.path;
  const taken = rival ?? [`${stem}.txt`, `${stem}.json`].find(isTaken);
  if (taken)
    throw new UserError(`${displayPath(taken)} already has the name ${quoted(name)}. Choose another.`);

  // What the file's name cannot hold is kept as the title.
  const title = typed.replaceAll(' ', '_') === name ? undefined : typed;
  const file = { name, text: writeLevel(starterLevel(registryFor(root))), sidecar: { theme, title } };
  const files = new Map([[`${stem}.txt`, file.text]]);
  if (needsSidecar(file)) files.set(`${stem}.json`, sidecarText(file));
  for (const [path, text] of files) writeAtomic(path, text);
  return [...files.keys()];
}
