import type { Art } from '../../preview/art.ts';
import type { LevelEntry, Pack } from '../../pack/pack.ts';
import type { Address } from '../address.ts';
import type { Catalog, PublicLevelList } from '../catalog.ts';
import { loadCompiledSite } from './compiled.ts';
import { FileSet, hashOf, type Files } from '../files.ts';
import { identityOf } from './identity.ts';
import type { PreparedLevel } from '../levels/prepare.ts';
import { publishLevels } from '../levels/listing.ts';
import { publishArt } from './art.ts';
import type { Site } from '../site.ts';

export interface Ingredients extends Address, Pick<Catalog, 'offline' | 'problems'> {
  readonly pack: Pack;
  readonly art: Art;
  /** In the pack's order. */
  readonly levels: ReadonlyMap<LevelEntry, PreparedLevel>;
}

export async function assembleSite({ pack, art, levels, ...settings }: Ingredients): Promise<Site> {
  const { base, origin } = settings;
  const compiled = await loadCompiledSite();
  const set = new FileSet(base);
  const identity = identityOf(pack);
  const published = publishLevels(pack, levels, set);
  const list: PublicLevelList = {
    version: 1,
    title: identity.title,
    description: identity.description,
    url: origin && origin + base,
    levels: published.map(({ listed }) => listed),
  };
  const listText = `${JSON.stringify(list)}\n`;
  const contents: Omit<Catalog, 'buildId'> = {
    ...settings,
    ...identity,
    ...(await publishArt(art, pack.registry, set)),
    registry: pack.registry.data,
    rules: pack.config.rules ?? {},
    levelListUrl: set.add('data', { 'levels.json': listText })('levels.json'),
    levels: published.map(({ full }) => full),
  };
  const buildId = hashOf(compiled.hash, ...compiled.assets.keys(), JSON.stringify(contents));
  // Pictures are added as they are finished, so they are sorted to make every build of a pack the same.
  const files = new Map([...set.files].sort(([a], [b]) => (a < b ? -1 : 1)));
  const loaded: Files = new Map([...compiled.assets, ...files]);
  const fileUrls = [...loaded.keys()].map((path) => set.urlOf(path));
  // Without .nojekyll, GitHub Pages leaves out every name that starts with an underscore.
  loaded.set('.nojekyll', '').set('licences.txt', compiled.licences).set('levels.json', listText);
  const pagesOf = (catalog: Catalog): Site['pages'] => compiled.pagesOf(catalog, fileUrls);
  const catalog = { ...contents, buildId };
  return { catalog, files: loaded, pages: pagesOf(catalog), pagesOf };
}
