import { setFlagsFromString } from 'node:v8';
import { artOf } from '../preview/art.ts';
import { UserError } from '../files/errors.ts';
import type { Pack } from '../pack/pack.ts';
import type { Address } from '../pack/address.ts';
import { assembleSite, type Site } from './site/assemble.ts';
import { prepareLevels, withOwnPages, type PreparedLevels } from './levels/prepare.ts';
import type { Files } from './files.ts';

export interface BuiltPack {
  readonly site: Site;
  readonly levels: PreparedLevels;
}

/**
 * A build runs much code for a short while each. Node 20 would spend half of its time optimising code that is
 * about to be left, so it is told to wait longer and do less. Later versions have a quick compiler for such code.
 */
export function optimiseLater(): void {
  if (process.versions.node.startsWith('20.'))
    setFlagsFromString('--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=200');
}

/** Makes the site of a pack that has passed the lint. Nothing is written to its folder yet. */
export async function buildSite(pack: Pack, address: Address, onDone: () => void): Promise<BuiltPack> {
  const art = await artOf(pack);
  const preparing = prepareLevels(withOwnPages(pack.levels), art, { onDone });
  const offline = pack.config.site?.offline ?? true;
  const site = await assembleSite({ pack, art, levels: preparing, ...address, offline });
  const levels = await preparing;
  const missing = pack.levels.find((entry) => !levels.has(entry));
  if (missing) {
    throw new UserError(
      `${missing.file} cannot be published: it holds no map, or its id is that of another level.`,
      1,
    );
  }
  return { levels, site };
}

/** Renders the pages, which come after the files that they load. */
export async function allFilesOf(site: Site): Promise<Files> {
  const files = new Map(site.files);
  for (const [name, render] of site.pages) files.set(name, Buffer.from(await render()));
  return files;
}
