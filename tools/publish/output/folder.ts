import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { UserError } from '../../files/errors.ts';
import type { Pack } from '../../pack/pack.ts';
import { displayPath, foldersUpFrom, isInside } from '../../files/paths.ts';

/** The real path of `--out`, which need not exist yet. It is refused if a site there would mix with the pack. */
export function destinationFor(typed: string, pack: Pack): string {
  const wanted = resolve(typed);
  const existing = foldersUpFrom(wanted).find(existsSync)!;
  const out = join(realpathSync(existing), relative(existing, wanted));
  const sourceFolders = new Set([pack.root, ...pack.levels.map(({ path }) => dirname(path))]);
  const harmed = [...sourceFolders].find((folder) => isInside(out, realpathSync(folder)));
  if (harmed) {
    throw new UserError(
      `--out ${typed} would mix the site with the pack's own files in ${displayPath(harmed)}. Give it a folder of its own, such as --out public.`,
    );
  }
  return out;
}
