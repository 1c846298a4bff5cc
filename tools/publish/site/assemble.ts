import type { Art } from '../../preview/art.ts';
import type { Pack } from '../../pack/pack.ts';
import { CUSTOM_FOLDER } from '../../../game/level/file-names.ts';
import { pathFromConfig } from '../../pack/ignore.ts';
import type { Address } from '../../pack/address.ts';
import { publishBrand } from '../brand/publish.ts';
import type { Catalog, PagesOf, PublicLevelList } from '../catalog.ts';
import { loadCompiledSite } from './compiled.ts';
import { FileSet, hashOf, type Files } from '../files.ts';
import { identityOf } from './identity.ts';
import type { PreparedLevels } from '../levels/prepare.ts';
import { publishLevels } from '../levels/listing.ts';
import { publishArt } from './art.ts';

/** A whole portal, with its pages yet to be rendered. */
export interface Site {
  readonly catalog: Catalog;
  /** What the pages load. */
  readonly files: Files;
  readonly pages: ReturnType<PagesOf>;
  /** The same site, with its pages telling of these problems. */
  withProblems(problems: Catalog['problems']): Site;
}

interface Ingredients extends Address, Pick<Catalog, 'offline' | 'problems'> {
  readonly pack: Pack;
  readonly art: Art;
  /** The rest of the site is made while they are awaited. */
  readonly levels: PreparedLevels | Promise<PreparedLevels>;
}

export async function assembleSite({ pack, art, levels, ...settings }: Ingredients): Promise<Site> {
  const { base, origin } = settings;
  const { rules, houseRules, overrides } = pack.config;
  const set = new FileSet(base);
  const [compiled, siteArt, prepared] = await Promise.all([
    loadCompiledSite(),
    publishArt(art, pack, set),
    levels,
  ]);
  const identity = identityOf(pack);
  const published = publishLevels(pack, prepared, set);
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
    ...siteArt,
    ...publishBrand(pack.config, pack.branding, set),
    registry: pack.registry.data,
    rules: {
      rules,
      houseRules,
      overrides,
      folder: overrides && pathFromConfig(pack, `${pack.root}/${CUSTOM_FOLDER}`),
    },
    levelListUrl: set.addData('levels.json', listText),
    levels: published.map(({ full }) => full),
  };
  // Pictures are added as they are finished, so they are sorted to make every build of a pack the same.
  const files = new Map([...set.files].sort(([a], [b]) => (a < b ? -1 : 1)));
  const loaded: Files = new Map([...compiled.assets, ...files]);
  const fileUrls = [...loaded.keys()].map((path) => set.urlOf(path));
  // Without .nojekyll, GitHub Pages leaves out every name that starts with an underscore.
  loaded.set('.nojekyll', '').set('assets/licences.txt', compiled.licences).set('levels.json', listText);
  const withProblems = (problems: Catalog['problems']): Site => {
    const buildId = hashOf(compiled.hash, ...compiled.assets.keys(), JSON.stringify([contents, problems]));
    const catalog = { ...contents, problems, buildId };
    return { catalog, files: loaded, pages: compiled.pagesOf(catalog, fileUrls), withProblems };
  };
  return withProblems(settings.problems);
}
