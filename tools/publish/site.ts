import { setImmediate } from 'node:timers/promises';
import type { Catalog } from './catalog.ts';
import type { CompiledSite, Renderer } from './compile.ts';
import { urlOfPath, type Files, type SiteFile } from './files.ts';
import { filesForOffline, type OfflineBuild } from './offline.ts';

/** A whole portal, with its pages yet to be rendered. */
export interface Site {
  readonly catalog: Catalog;
  readonly renderer: Renderer;
  /** What the pages load. */
  readonly files: Files;
  /** The renderer's path for each file that it makes. */
  readonly pages: ReadonlyMap<string, string>;
  readonly worker: string;
}

const WORKER_FILE = 'sw.js';

/** Leaves out single levels, what only other programs read, and the older kind of font file. */
const isNeededOffline = (path: string): boolean =>
  !/^levels\/[^/]+\/|^404\.html$|\.(xml|woff)$|^levels\.json$|^\./.test(path);

function workerScript(compiled: CompiledSite, catalog: Catalog, paths: string[]): string {
  const { buildId: id, base, levelListUrl, levels, offline } = catalog;
  const campaign = levels
    .filter((level) => !level.custom)
    .flatMap((level) => [level.pageUrl, ...filesForOffline(level)]);
  const core = [...paths.filter(isNeededOffline).map((path) => urlOfPath(base, path)), ...campaign];
  const build: OfflineBuild = { id, base, levelListUrl, core: offline ? core : [] };
  return `self.WAYOUT_BUILD = ${JSON.stringify(build)};\n${offline ? compiled.worker : compiled.retiringWorker}`;
}

export function siteFrom(compiled: CompiledSite, catalog: Catalog, data: Files): Site {
  const { renderer, assets } = compiled;
  const paths = renderer.paths(catalog);
  // Without .nojekyll, GitHub Pages leaves out every name that starts with an underscore.
  const files: Files = new Map([['.nojekyll', ''], ...assets, ...data]);
  const pages = new Map(paths.map((path) => [path.replace(/(?<=^|\/)$/, 'index.html'), path]));
  return {
    catalog,
    renderer,
    files,
    pages,
    worker: workerScript(compiled, catalog, [...files.keys(), ...paths]),
  };
}

export async function fileAt(site: Site, name: string): Promise<SiteFile | undefined> {
  if (name === WORKER_FILE) return site.worker;
  const path = site.pages.get(name);
  return path === undefined ? site.files.get(name) : site.renderer.render(path, site.catalog);
}

/** Each file comes after all that it refers to. */
export async function allFilesOf(site: Site): Promise<Files> {
  const files = new Map(site.files);
  for (const [name, path] of site.pages) {
    files.set(name, Buffer.from(await site.renderer.render(path, site.catalog)));
    // Ctrl-C is heard only between turns of the event loop.
    await setImmediate();
  }
  return files.set(WORKER_FILE, site.worker);
}
